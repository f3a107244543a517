// The bytes are a row of lists. A list is a count and then its strings, and a string is a length
// and then its bytes. Each number is in decimal, with a space after it.
#include "web/bundle.hpp"

#include <charconv>

namespace ledge::web {
namespace {

void put(std::string& bytes, const std::vector<std::string_view>& list) {
    bytes.append(std::to_string(list.size())).append(" ");
    for (const std::string_view text : list)
        bytes.append(std::to_string(text.size())).append(" ").append(text);
}

/// No count or length can be more than the bytes that are left.
std::optional<std::size_t> take_number(std::string_view& bytes) {
    const std::size_t digits = bytes.find(' ');
    if (digits == std::string_view::npos) return std::nullopt;
    std::size_t number = 0;
    const std::errc error = std::from_chars(&bytes.front(), &bytes[digits], number).ec;
    bytes.remove_prefix(digits + 1);
    if (error != std::errc() || number > bytes.size()) return std::nullopt;
    return number;
}

bool take(std::string_view& bytes, std::vector<std::string>& list) {
    const std::optional<std::size_t> count = take_number(bytes);
    if (!count) return false;
    for (std::size_t i = 0; i < *count; ++i) {
        const std::optional<std::size_t> length = take_number(bytes);
        if (!length) return false;
        list.emplace_back(bytes.substr(0, *length));
        bytes.remove_prefix(*length);
    }
    return true;
}

} // namespace

std::string Bundle::bytes() const {
    std::string out;
    put(out, {map, level});
    put(out, {set.begin(), set.end()});
    put(out, {solid.begin(), solid.end()});
    std::vector<std::string_view> pairs;
    for (const auto& [path, content] : files) pairs.insert(pairs.end(), {path, content});
    put(out, pairs);
    return out;
}

std::optional<Bundle> Bundle::from(std::string_view bytes) {
    Bundle bundle;
    std::vector<std::string> names;
    std::vector<std::string> pairs;
    if (!take(bytes, names) || names.size() != 2 || !take(bytes, bundle.set) ||
        !take(bytes, bundle.solid) || !take(bytes, pairs))
        return std::nullopt;
    bundle.map = names[0];
    bundle.level = names[1];
    for (std::size_t i = 1; i < pairs.size(); i += 2)
        bundle.files[pairs[i - 1]] = std::move(pairs[i]);
    return bundle;
}

MemoryFiles Bundle::reader() const {
    MemoryFiles memory;
    for (const auto& [path, content] : files) memory.add(path, content);
    return memory;
}

LevelOptions Bundle::options(const FileReader& reader) const {
    LevelOptions made{
        .level = level, .settings = {.version = settings_version}, .set = set, .solid = solid};
    made.load.files = &reader;
    return made;
}

} // namespace ledge::web
