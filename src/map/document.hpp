// A parsed file as a tree of objects, arrays and text. JSON gives it directly, and Tiled's XML is
// translated into the shape of Tiled's JSON, so each part of a format has one reader.
#pragma once

#include "map/line_counter.hpp"
#include "map/refusal.hpp"

#include <ledge/geometry/box.hpp>
#include <ledge/map/load.hpp>

#include <cstdint>
#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ledge::detail {

/// The largest size of a length or count, so that sums and products of them stay finite.
inline constexpr double largest_number = 1e9;

/// Any that is smaller counts as zero, so that quotients stay finite too.
inline constexpr double smallest_number = 1e-30;

/// A file longer than this is checked for a missing end before it is parsed. In a shorter one,
/// parsing is cheap and can say more exactly what is wrong.
inline constexpr std::size_t large_file = std::size_t{1} << 20;

enum class NodeKind : std::uint8_t {
    null,
    boolean,
    number,
    string,
    integers, ///< An array of cells, left as its comma-separated text: a node each would be 8 times
              ///< its size.
    array,
    object,
};

struct Node {
    std::string_view key;
    const void* data = nullptr; ///< Characters, or the nodes of an array or object.
    std::uint32_t size = 0;
    std::uint32_t line : 28 = 0;
    NodeKind kind : 4 = NodeKind::null;
};

class Value;

/// Owns a file's text, which the nodes point into.
class Document {
public:
    /// Refuses what is neither XML nor JSON, or is over a limit.
    Document(std::string path, std::string bytes, const LoadLimits& limits);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] std::size_t size() const { return text_.size(); }
    [[nodiscard]] Value root() const;
    [[nodiscard]] const std::vector<Diagnostic>& warnings() const { return warnings_; }

    // For the two parsers, which change the text in place.
    [[nodiscard]] std::string& text() { return text_; }
    [[nodiscard]] int line_at(std::size_t offset) { return lines_.line_at(offset); }
    [[nodiscard]] static Node scalar(NodeKind kind, std::string_view key, std::string_view text,
                                     int line) {
        Node node{key, std::to_address(text.begin()), static_cast<std::uint32_t>(text.size())};
        node.line = static_cast<std::uint32_t>(line) & 0xFFF'FFFF;
        node.kind = kind;
        return node;
    }
    [[nodiscard]] Node parent(NodeKind kind, std::string_view key, std::span<const Node> children,
                              int line);
    [[nodiscard]] std::string_view keep(std::string text);
    void warn(int line, std::string message);
    /// Counts one more of something at `offset`, and refuses if that is over its limit.
    void count(std::size_t& counter, std::size_t limit, const char* what, std::size_t offset) {
        if (++counter > limit) refuse_over(limit, what, offset);
    }

private:
    [[noreturn]] void refuse_over(std::size_t limit, const char* what, std::size_t offset);

    std::string path_;
    std::string text_;
    Node root_;
    std::vector<std::vector<Node>> blocks_;
    std::deque<std::string> kept_;
    std::vector<Diagnostic> warnings_;
    LineCounter lines_; ///< Only while parsing.
};

[[nodiscard]] Node parse_json(Document& document, const LoadLimits& limits);
[[nodiscard]] Node parse_tiled_xml(Document& document, const LoadLimits& limits);

/// A place in a document, which may hold nothing. Text and numbers convert into each other, as
/// XML needs; a value of the wrong kind is refused by name and line.
class Value {
public:
    Value(const Document& document, const Node& node) : document_(&document), node_(node) {}

    explicit operator bool() const { return node_.kind != NodeKind::null; }
    [[nodiscard]] NodeKind kind() const { return node_.kind; }
    [[nodiscard]] std::string_view key() const { return node_.key; }
    [[nodiscard]] int line() const { return static_cast<int>(node_.line); }
    [[nodiscard]] const std::string& file() const { return document_->path(); }

    /// An object's member. Of nothing, nothing.
    [[nodiscard]] Value operator[](std::string_view key) const;
    /// An array's item, or nothing.
    [[nodiscard]] Value item(std::size_t index) const;
    /// Nothing, at this place.
    [[nodiscard]] Value nothing(std::string_view key = "") const;
    /// This, or `other` if this is nothing.
    [[nodiscard]] Value otherwise(const Value& other) const { return *this ? *this : other; }

    class Iterator;
    /// The items of an array or the members of an object.
    [[nodiscard]] Iterator begin() const;
    [[nodiscard]] Iterator end() const;
    [[nodiscard]] std::size_t size() const { return children().size(); }

    [[nodiscard]] std::string_view text(std::string_view absent = "") const;
    [[nodiscard]] std::string string(std::string_view absent = "") const {
        return std::string(text(absent));
    }
    /// At most largest_number in size.
    [[nodiscard]] double number(double absent = 0) const;
    [[nodiscard]] int integer(int absent = 0) const;
    /// An integer that must be there, and be at least `least`.
    [[nodiscard]] int at_least(int least) const;
    [[nodiscard]] double fraction(double absent) const; ///< Clamped to 0..1.
    [[nodiscard]] Gid gid() const;
    [[nodiscard]] bool flag(bool absent = false) const;
    [[nodiscard]] std::vector<std::string> strings() const;
    /// Two members as a point.
    [[nodiscard]] Vec2 vec2(std::string_view x, std::string_view y, Vec2 absent = {}) const;

    [[noreturn]] void refuse(const std::string& message) const;
    /// Refuses with: "width" is "wide", expected a number.
    [[noreturn]] void expected(const std::string& what) const;

private:
    [[nodiscard]] std::span<const Node> children() const;

    const Document* document_;
    Node node_;
};

class Value::Iterator {
public:
    Iterator(const Document& document, const Node* node) : document_(&document), node_(node) {}

    Value operator*() const { return {*document_, *node_}; }
    Iterator& operator++() {
        ++node_;
        return *this;
    }
    bool operator==(const Iterator&) const = default;

private:
    const Document* document_;
    const Node* node_;
};

/// "has more than the limit of 64 levels of nesting", and the like.
[[nodiscard]] std::string over_limit(std::size_t limit, const char* what);

/// How deep the tree may be: a group, a list or a class takes up to two levels of it.
[[nodiscard]] inline std::size_t tree_depth(const LoadLimits& limits) {
    return static_cast<std::size_t>(limits.depth > 0 ? limits.depth : 0) * 4 + 16;
}

} // namespace ledge::detail
