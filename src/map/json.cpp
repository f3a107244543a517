// Builds a document's tree from RapidJSON's events.
#include "map/document.hpp"
#include "map/json_survey.hpp"

#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>

#include <utility>

namespace ledge::detail {
namespace {

/// RapidJSON's in-place stream under another name. The parser works on a private copy of its own
/// stream types, but on this one directly, so the handler can see and move the position.
struct Stream : rapidjson::InsituStringStream {
    using rapidjson::InsituStringStream::InsituStringStream;
};

class TreeBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, TreeBuilder> {
public:
    TreeBuilder(Document& document, Stream& stream) : document_(document), stream_(stream) {}

    [[nodiscard]] Node root() const { return nodes_.front(); }

    // NOLINTBEGIN(readability-identifier-naming): RapidJSON chooses these names.
    bool Null() { return add_scalar(NodeKind::null, ""); }
    bool Bool(bool value) { return add_scalar(NodeKind::boolean, value ? "true" : "false"); }
    bool RawNumber(const char* /*text*/, rapidjson::SizeType size, bool /*copy*/) {
        // Without that private copy RapidJSON's pointer is wrong. The number ends where it stands.
        return add_scalar(NodeKind::number, {stream_.src_ - size, size});
    }
    bool String(const char* text, rapidjson::SizeType size, bool /*copy*/) {
        return add_scalar(NodeKind::string, {text, size});
    }
    bool Key(const char* text, rapidjson::SizeType size, bool /*copy*/) {
        key_ = {text, size};
        return true;
    }
    bool StartObject() { return open(); }
    bool EndObject(rapidjson::SizeType /*members*/) { return close(NodeKind::object); }
    bool StartArray() {
        // The parser goes straight to the end of an array of cells.
        integers_ = cells_in_array(key_, stream_.src_);
        stream_.src_ += integers_.size();
        return open();
    }
    bool EndArray(rapidjson::SizeType /*items*/) { return close(NodeKind::array); }
    // NOLINTEND(readability-identifier-naming)

private:
    struct Open {
        std::string_view key;
        std::size_t first = 0; ///< Of its children in nodes_.
        int line = 0;
    };

    [[nodiscard]] int line() const { return document_.line_at(stream_.Tell()); }

    bool add(const Node& node) {
        nodes_.push_back(node);
        key_ = {};
        return true;
    }

    bool add_scalar(NodeKind kind, std::string_view text) {
        return add(Document::scalar(kind, key_, text, line()));
    }

    bool open() {
        const int first_line =
            integers_.empty() ? line() : document_.line_at(stream_.Tell() - integers_.size());
        open_.push_back({key_, nodes_.size(), first_line});
        key_ = {};
        return true;
    }

    bool close(NodeKind kind) {
        const Open opened = open_.back();
        open_.pop_back();
        if (!integers_.empty())
            return add(Document::scalar(NodeKind::integers, opened.key,
                                        std::exchange(integers_, {}), opened.line));
        const Node node = document_.parent(kind, opened.key,
                                           std::span(nodes_).subspan(opened.first), opened.line);
        nodes_.resize(opened.first);
        return add(node);
    }

    Document& document_;
    Stream& stream_;
    std::vector<Node> nodes_;
    std::vector<Open> open_;
    std::string_view key_;
    std::string_view integers_;
};

} // namespace

Node parse_json(Document& document, const LoadLimits& limits) {
    // Numbers stay text, so that XML and JSON round them alike.
    constexpr unsigned flags = rapidjson::kParseInsituFlag | rapidjson::kParseNumbersAsStringsFlag |
                               rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag;
    survey_json(document, limits); // It also bounds the depth, to which the parser recurses.
    std::string& text = document.text();
    Stream stream(text.data());
    TreeBuilder builder(document, stream);
    const rapidjson::ParseResult result = rapidjson::Reader().Parse<flags>(stream, builder);
    if (result.IsError()) {
        std::string cause = rapidjson::GetParseError_En(result.Code());
        if (cause.ends_with('.')) cause.pop_back();
        cause.front() = static_cast<char>(cause.front() | 0x20);
        refuse(document.path(), document.line_at(result.Offset()),
               stream.Tell() >= text.size()
                   ? "the JSON ends too soon: the file is cut short"
                   : "bad JSON at byte " + std::to_string(result.Offset()) + ": " + cause);
    }
    if (stream.Tell() < text.size())
        refuse(document.path(), document.line_at(stream.Tell()),
               "bad JSON: a zero byte in the text");
    return builder.root();
}

} // namespace ledge::detail
