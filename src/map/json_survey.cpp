#include "map/json_survey.hpp"

#include "map/text.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace ledge::detail {
namespace {

/// The characters that the survey acts on.
constexpr auto surveyed = [] {
    std::array<bool, 256> table{};
    for (const char c : std::string_view("\"/,{[}]")) table[static_cast<unsigned char>(c)] = true;
    return table;
}();

/// These two take the offset of a token's first character, and give that of its last.
std::size_t end_of_string(std::string_view text, std::size_t at) {
    for (++at; at < text.size() && text[at] != '"'; ++at) {
        if (text[at] == '\\') ++at;
    }
    return std::min(at, text.size());
}

std::size_t end_of_comment(std::string_view text, std::size_t at) {
    if (text.substr(at).starts_with("//")) return std::min(text.find('\n', at), text.size());
    if (text.substr(at).starts_with("/*"))
        return std::min(text.find("*/", at + 2), text.size()) + 1;
    return at;
}

} // namespace

std::string_view cells_in_array(std::string_view key, const char* items) {
    if (key != "data" && key != "intGridCsv") return {};
    const std::string_view run(items, std::strspn(items, "0123456789,- \t\r\n"));
    // At the end of the file the parser has the error to report, and need not read the run.
    const char next = items[run.size()];
    return (next == ']' || next == '\0') && !trim(run).empty() ? run : std::string_view();
}

void survey_json(Document& document, const LoadLimits& limits) {
    const std::string_view text = document.text();
    std::string_view key;
    std::vector<std::uint8_t> lists_objects; // For each array or object that is open.
    std::size_t values = 0;
    std::size_t objects = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (!surveyed[static_cast<unsigned char>(text[at])]) continue;
        switch (text[at]) {
        case '"': {
            const std::size_t first = at + 1;
            at = end_of_string(text, at);
            key = text.substr(first, at - first);
            break;
        }
        case '/': at = end_of_comment(text, at); break;
        case ',':
            document.count(values, limits.values, "values", at);
            key = {};
            break;
        case '{':
        case '[':
            document.count(values, limits.values, "values", at);
            if (!lists_objects.empty() && lists_objects.back())
                document.count(objects, limits.objects, "objects", at);
            lists_objects.push_back(text[at] == '[' && key == "objects" ? 1 : 0);
            if (lists_objects.size() > tree_depth(limits))
                refuse(document.path(), document.line_at(at),
                       "the nesting is " +
                           over_limit(static_cast<std::size_t>(limits.depth), "levels"));
            if (text[at] == '[') at += cells_in_array(key, document.text().c_str() + at + 1).size();
            key = {};
            break;
        case '}':
        case ']':
            if (!lists_objects.empty()) lists_objects.pop_back();
            break;
        default: break;
        }
    }
    if (!lists_objects.empty() && text.size() > large_file)
        refuse(document.path(), document.line_at(text.size()),
               "the JSON ends too soon: the file is cut short, or a bracket is not closed");
}

} // namespace ledge::detail
