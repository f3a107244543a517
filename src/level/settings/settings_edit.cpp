#include "level/settings/settings_edit.hpp"

#include "map/text.hpp"

#include <ledge/level/settings.hpp>

#include <toml++/toml.h>

#include <algorithm>
#include <vector>

namespace ledge::detail {
namespace {

/// The parser counts columns in characters.
std::size_t byte_at(const std::string& text, toml::source_position place) {
    std::size_t at = 0;
    for (toml::source_index line = 1; line < place.line; ++line) at = text.find('\n', at) + 1;
    for (toml::source_index column = 1; column < place.column && at < text.size(); ++column) {
        do ++at;
        while (at < text.size() && (static_cast<unsigned char>(text[at]) & 0xc0U) == 0x80);
    }
    return at;
}

std::string spliced(std::string text, std::size_t at, std::size_t length, const std::string& with) {
    return text.replace(at, length, with);
}

/// The ways in which the value might be written into this text, which is valid TOML. The parser
/// does not say how a table was spelled, so the caller finds out which way is right.
std::vector<std::string> edits_of(const std::string& text, const std::string& name,
                                  const std::string& value) {
    const std::string newline = text.find("\r\n") == std::string::npos ? "\n" : "\r\n";
    const std::string entry = name + " = " + value;
    const toml::table root = toml::parse(text);
    const toml::table* character = root.get_as<toml::table>("character");
    // A key in quotes may have the dot in it.
    const toml::node* old = root.get("character." + name);
    if (old == nullptr && character != nullptr) old = character->get(name);
    if (old != nullptr) {
        const std::size_t begin = byte_at(text, old->source().begin);
        return {spliced(text, begin, byte_at(text, old->source().end) - begin, value)};
    }
    if (character == nullptr) {
        const std::string gap = text.ends_with('\n') ? newline : newline + newline;
        return {text + (text.empty() ? "" : gap) + "[character]" + newline + entry + newline};
    }

    toml::source_position last = character->source().begin;
    for (const auto& [key, node] : *character) last = std::max(last, node.source().end);
    const std::size_t after = byte_at(text, last);
    if (character->is_inline())
        return {character->empty() ? spliced(text, after + 1, 0, entry)
                                   : spliced(text, after, 0, ", " + entry)};
    const std::size_t start = byte_at(text, {last.line, 1});
    const std::string line =
        newline + text.substr(start, text.find_first_not_of(" \t", start) - start);
    const std::size_t end = std::min(text.find_first_of("\r\n", after), text.size());
    return {spliced(text, end, 0, line + entry),
            spliced(text, end, 0, line + "character." + entry)};
}

} // namespace

Result<std::string> with_character_values(std::string toml, const std::string& file,
                                          const CharacterValues& values) {
    const std::string mark = toml.starts_with("\xEF\xBB\xBF") ? "\xEF\xBB\xBF" : "";
    Result<Settings> wanted = read_settings(toml, file);
    if (!wanted || recode_to_utf8(toml) == Recoding::broken) return wanted.error();
    for (const auto& [name, value] : values) {
        wanted =
            with_setting(std::string("character.").append(name).append("=").append(value), *wanted);
        if (!wanted) return wanted.error();
        const std::vector<std::string> edits = edits_of(toml, name, value);
        const auto right = std::ranges::find_if(edits, [&](const std::string& edit) {
            const Result<Settings> read = read_settings(edit, file);
            return read && *read == *wanted;
        });
        if (right == edits.end())
            return Diagnostic{file, 0, "cannot tell where to write character." + name};
        toml = *right;
    }
    return mark + toml;
}

} // namespace ledge::detail
