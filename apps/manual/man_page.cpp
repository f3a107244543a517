#include "manual.hpp"

namespace ledge::app {
namespace {

/// Text that roff shows as it is, even at the start of a line.
std::string roff(std::string_view text) {
    std::string out = text.starts_with('.') ? "\\&" : "";
    for (const char c : text) {
        switch (c) {
        case '\\': out += "\\e"; break;
        case '-': out += "\\-"; break;
        case '\'': out += "\\(aq"; break;
        case '`': out += "\\(ga"; break;
        default: out += c;
        }
    }
    return out;
}

/// "-o, --output FILE" or "MAP...", with its fonts.
std::string spelled(const Option& option, std::string_view names) {
    if (is_positional(option))
        return fmt::format("\\fI{}\\fR{}", roff(option.names), is_repeatable(option) ? "..." : "");
    std::string out;
    for (const std::string_view name : split(names, ','))
        out += fmt::format("{}\\fB{}\\fR", out.empty() ? "" : ", ", roff(name));
    return is_switch(option) ? out : fmt::format("{} \\fI{}\\fR", out, roff(option.value));
}

std::string synopsis(const Command& command) {
    std::string out = fmt::format("\\fBledge {}\\fR", command.name);
    bool has_more = false;
    for (const Option& option : command.options) {
        const std::string text = spelled(option, split(option.names, ',').front());
        if (option.required) {
            out += " " + text;
        } else if (is_positional(option)) {
            out += " [" + text + "]";
        } else {
            has_more = true;
        }
    }
    return has_more ? out + " [\\fIOPTION\\fR]..." : out;
}

/// Indented lines are examples, and keep their shape.
std::string paragraph(std::string_view text) {
    std::string out;
    for (const std::string_view line : split(text, '\n')) {
        if (line.empty()) continue;
        out += line.starts_with(' ') ? ".nf\n" + roff(line) + "\n.fi\n" : roff(line) + "\n";
    }
    return out.empty() ? out : ".PP\n" + out;
}

std::string section(const Command& command) {
    std::string out = fmt::format(".SS ledge {}\n{}.\n{}", command.name, roff(command.help),
                                  paragraph(command.footer));
    for (const Option& option : command.options) {
        out += fmt::format(".TP\n{}\n{}.\n", spelled(option, option.names), roff(option.help));
    }
    return out;
}

} // namespace

std::string man_page(std::span<const Command> commands) {
    std::string synopses;
    std::string sections;
    for (const Command& command : commands) {
        synopses += synopsis(command) + "\n";
        sections += section(command);
    }
    return fmt::format(R"(.TH LEDGE 1 "" "Ledge {}" "User Commands"
.nh
.ad l
.SH NAME
ledge \- play, inspect, check and export Tiled and LDtk levels
.SH SYNOPSIS
.nf
{}\fBledge\fR [\fICOMMAND\fR] \fB\-\-help\fR
\fBledge \-\-version\fR
.fi
.SH DESCRIPTION
Ledge makes a level of a 2D tile map, and moves a character through it.
Results go to standard output; warnings, errors and progress go to standard error.
Numbers are pixels, with y down.
Only \fBplay\fR needs a display.
.SH COMMANDS
{}.SH FILES
.TP
.I ledge.toml
Settings for the maps in its folder and below.
The nearest one is used.
.SH EXIT STATUS
.TP
.B 0
Done.
.TP
.B 1
The answer is no: a check failed, or a replay diverged.
.TP
.B 2
Bad usage, or input that cannot be read.
.SH SEE ALSO
.BR tiled (1),
and the manual in \fIshare/doc/ledge\fR where Ledge is installed.
)",
                       LEDGE_VERSION, synopses, sections);
}

} // namespace ledge::app
