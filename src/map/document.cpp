#include "map/document.hpp"

#include "map/exports.hpp"
#include "map/text.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace ledge::detail {

std::string over_limit(std::size_t limit, const char* what) {
    return "over the limit of " + std::to_string(limit) + " " + what;
}

Document::Document(std::string path, std::string bytes, const LoadLimits& limits)
    : path_(std::move(path)), text_(std::move(bytes)) {
    const std::string_view start = trim(std::string_view(text_).substr(0, 64));
    if (start.starts_with("version https://git-lfs"))
        refuse(path_, 0, "this is a Git LFS pointer, not the file itself: run \"git lfs pull\"");
    const Recoding recoding = recode_to_utf8(text_);
    if (recoding == Recoding::broken)
        refuse(path_, 0, "the file is not text, or is UTF-16 that is damaged or cut short");
    if (text_.size() > std::numeric_limits<std::uint32_t>::max())
        refuse(path_, 0, "a file of 4 GB or more cannot be read");
    // Some tools end a text file with a zero byte or Ctrl-Z.
    while (!text_.empty() && (text_.back() == '\0' || text_.back() == '\x1A')) text_.pop_back();

    unwrap_javascript(text_);
    const std::string_view content = trim(text_);
    if (content.empty()) refuse(path_, 0, "the file is empty");
    if (content.front() != '<' && content.front() != '{' && content.front() != '[' &&
        content.front() != '/')
        refuse(path_, 0, name_other_format(content));
    if (recoding == Recoding::guessed_windows_1252)
        warn(0, "the file is not UTF-8, and was read as Windows-1252: save it as UTF-8");
    lines_ = LineCounter(text_);
    root_ = content.front() == '<' ? parse_tiled_xml(*this, limits) : parse_json(*this, limits);
    lines_ = {};
}

Node Document::parent(NodeKind kind, std::string_view key, std::span<const Node> children,
                      int line) {
    // A block never grows past what it reserved, so nodes do not move.
    if (blocks_.empty() || blocks_.back().capacity() - blocks_.back().size() < children.size())
        blocks_.emplace_back().reserve(std::max<std::size_t>(children.size(), 1024));
    std::vector<Node>& block = blocks_.back();
    Node node = scalar(kind, key, "", line);
    node.data = block.data() + block.size();
    node.size = static_cast<std::uint32_t>(children.size());
    block.insert(block.end(), children.begin(), children.end());
    return node;
}

std::string_view Document::keep(std::string text) {
    return kept_.emplace_back(std::move(text));
}

void Document::warn(int line, std::string message) {
    constexpr std::size_t most = 20;
    if (warnings_.size() < most &&
        std::ranges::count(warnings_, message, &Diagnostic::message) == 0)
        warnings_.push_back({path_, line, std::move(message)});
}

void Document::refuse_over(std::size_t limit, const char* what, std::size_t offset) {
    refuse(path_, line_at(offset), "the file is " + over_limit(limit, what));
}

Value Document::root() const {
    return {*this, root_};
}

std::span<const Node> Value::children() const {
    if (node_.kind == NodeKind::null) return {};
    if (node_.kind != NodeKind::array && node_.kind != NodeKind::object) expected("a list");
    return {static_cast<const Node*>(node_.data), node_.size};
}

Value Value::nothing(std::string_view key) const {
    return {*document_, Document::scalar(NodeKind::null, key, "", line())};
}

Value Value::operator[](std::string_view key) const {
    if (node_.kind != NodeKind::null && node_.kind != NodeKind::object) expected("an object");
    for (const Node& child : children()) {
        if (child.key == key) return {*document_, child};
    }
    return nothing(key);
}

Value Value::item(std::size_t index) const {
    return index < size() ? Value(*document_, children()[index]) : nothing(key());
}

Value::Iterator Value::begin() const {
    return {*document_, children().data()};
}

Value::Iterator Value::end() const {
    return {*document_, children().data() + size()};
}

std::string_view Value::text(std::string_view absent) const {
    if (node_.kind == NodeKind::null) return absent;
    if (node_.kind == NodeKind::array || node_.kind == NodeKind::object) expected("a single value");
    return {static_cast<const char*>(node_.data), node_.size};
}

double Value::number(double absent) const {
    if (text().empty()) return absent;
    const auto value = parse_number(text());
    if (!value)
        expected(text().find(',') == std::string_view::npos ? "a number"
                                                            : "a number with a decimal point");
    if (std::fabs(*value) > largest_number) expected("a number of at most 1000000000 in size");
    return std::fabs(*value) < smallest_number ? 0 : *value;
}

int Value::integer(int absent) const {
    const double value = number(absent);
    if (value != std::floor(value)) expected("a whole number");
    return static_cast<int>(value);
}

int Value::at_least(int least) const {
    if (text().empty() || integer() < least)
        expected("a whole number from " + std::to_string(least) + " up");
    return integer();
}

double Value::fraction(double absent) const {
    return std::clamp(number(absent), 0.0, 1.0);
}

Gid Value::gid() const {
    if (text().empty()) return 0;
    // Exporters with signed integers write a flipped tile as a negative number.
    const auto value = parse_number(text());
    if (!value || *value != std::floor(*value) || *value < -2147483648.0 || *value > 4294967295.0)
        expected("a tile number of 32 bits");
    return static_cast<Gid>(static_cast<std::int64_t>(*value));
}

bool Value::flag(bool absent) const {
    if (text().empty()) return absent;
    const std::string word = fold_case(trim(text()));
    if (word == "true" || word == "1") return true;
    if (word != "false" && word != "0") expected("true or false");
    return false;
}

std::vector<std::string> Value::strings() const {
    std::vector<std::string> all;
    for (const Value child : *this) all.push_back(child.string());
    return all;
}

Vec2 Value::vec2(std::string_view x, std::string_view y, Vec2 absent) const {
    return {(*this)[x].number(absent.x), (*this)[y].number(absent.y)};
}

void Value::refuse(const std::string& message) const {
    detail::refuse(file(), line(), message);
}

void Value::expected(const std::string& what) const {
    std::string found;
    switch (node_.kind) {
    case NodeKind::null: found = "missing"; break;
    case NodeKind::object: found = "an object"; break;
    case NodeKind::integers:
    case NodeKind::array: found = "a list"; break;
    default: found = quote({static_cast<const char*>(node_.data), node_.size});
    }
    refuse((key().empty() ? "an item" : quote(key())) + " is " + found + ", expected " + what);
}

} // namespace ledge::detail
