// Translates Tiled's XML into the tree that its JSON would give.
#include "map/document.hpp"
#include "map/text.hpp"

#include <pugixml.hpp>

#include <array>

namespace ledge::detail {
namespace {

constexpr const char* cut_short =
    "the XML ends too soon: the file is cut short, or a tag is not closed";

enum class Becomes : std::uint8_t {
    member, ///< An object under `key`.
    item,   ///< An object in the array `key`.
    layer,  ///< An object in the array "layers", whose "type" is `key`.
    merged, ///< Nothing itself: its attributes and children are its parent's.
    image,  ///< The same, with the attributes renamed.
    flag,   ///< True under `key`.
    points, ///< The text of its points under `key`.
    ignored,
};

struct Rule {
    std::string_view parent; ///< Empty for any.
    std::string_view element;
    Becomes becomes;
    std::string_view key;
};

constexpr auto rules = std::to_array<Rule>({
    {"objectgroup", "object", Becomes::item, "objects"},
    {"", "properties", Becomes::merged, ""},
    {"", "property", Becomes::item, "properties"},
    {"", "item", Becomes::item, "properties"},
    {"", "polygon", Becomes::points, "polygon"},
    {"", "polyline", Becomes::points, "polyline"},
    {"", "ellipse", Becomes::flag, "ellipse"},
    {"", "capsule", Becomes::flag, "capsule"},
    {"", "point", Becomes::flag, "point"},
    {"", "text", Becomes::member, "text"},
    {"", "image", Becomes::image, ""},
    {"tileset", "tile", Becomes::item, "tiles"},
    {"tile", "objectgroup", Becomes::member, "objectgroup"},
    {"tile", "animation", Becomes::merged, ""},
    {"animation", "frame", Becomes::item, "animation"},
    {"layer", "data", Becomes::merged, ""},
    {"data", "chunk", Becomes::item, "chunks"},
    {"data", "tile", Becomes::ignored, ""}, // add_content has read these.
    {"chunk", "tile", Becomes::ignored, ""},
    {"", "layer", Becomes::layer, "tilelayer"},
    {"", "objectgroup", Becomes::layer, "objectgroup"},
    {"", "imagelayer", Becomes::layer, "imagelayer"},
    {"", "group", Becomes::layer, "group"},
    {"map", "tileset", Becomes::item, "tilesets"},
    {"template", "tileset", Becomes::member, "tileset"},
    {"template", "object", Becomes::member, "object"},
    {"tileset", "tileoffset", Becomes::member, "tileoffset"},
    {"tileset", "wangsets", Becomes::merged, ""},
    {"wangsets", "wangset", Becomes::item, "wangsets"},
    {"wangset", "wangcolor", Becomes::item, "colors"},
    {"wangset", "wangcornercolor", Becomes::item, "cornercolors"},
    {"wangset", "wangedgecolor", Becomes::item, "edgecolors"},
    {"wangset", "wangtile", Becomes::item, "wangtiles"},
    {"tileset", "terraintypes", Becomes::merged, ""},
    {"terraintypes", "terrain", Becomes::item, "terrains"},
    {"objecttypes", "objecttype", Becomes::item, "objecttypes"},
    {"", "editorsettings", Becomes::ignored, ""},
    {"tileset", "grid", Becomes::ignored, ""},
    {"tileset", "transformations", Becomes::ignored, ""},
});

const Rule* rule_for(std::string_view parent, std::string_view element) {
    for (const Rule& rule : rules) {
        if (rule.element == element && (rule.parent.empty() || rule.parent == parent)) return &rule;
    }
    return nullptr;
}

/// An object under construction.
struct Members {
    std::vector<Node> nodes;
    std::vector<std::pair<std::string_view, std::vector<Node>>> arrays;

    std::vector<Node>& array(std::string_view key) {
        for (auto& [name, items] : arrays) {
            if (name == key) return items;
        }
        return arrays.emplace_back(key, std::vector<Node>()).second;
    }
};

class Translator {
public:
    Translator(Document& document, const LoadLimits& limits)
        : document_(document), limits_(limits) {}

    Node object(pugi::xml_node element, std::string_view key, std::string_view type,
                std::size_t depth) {
        Members members;
        const int line = line_of(element);
        if (!type.empty()) add(members, "type", type, line);
        fill(members, element, depth);
        for (const auto& [name, items] : members.arrays)
            members.nodes.push_back(document_.parent(NodeKind::array, name, items, line));
        return document_.parent(NodeKind::object, key, members.nodes, line);
    }

private:
    [[nodiscard]] int line_of(pugi::xml_node node) const {
        return document_.line_at(static_cast<std::size_t>(node.offset_debug()));
    }

    static void add(Members& members, std::string_view key, std::string_view text, int line) {
        members.nodes.push_back(Document::scalar(NodeKind::string, key, text, line));
    }

    void fill(Members& members, pugi::xml_node element, std::size_t depth) {
        const int line = line_of(element);
        if (depth > tree_depth(limits_))
            refuse(document_.path(), line,
                   "the nesting is " +
                       over_limit(static_cast<std::size_t>(limits_.depth), "levels"));
        for (const pugi::xml_attribute attribute : element.attributes())
            add(members, attribute.name(), attribute.value(), line);
        add_content(members, element, line);
        for (const pugi::xml_node child : element.children()) {
            if (child.type() == pugi::node_element)
                add_child(members, element.name(), child, depth + 1);
        }
    }

    void add_child(Members& members, std::string_view parent, pugi::xml_node child,
                   std::size_t depth) {
        const std::string_view name = child.name();
        const Rule* rule = rule_for(parent, name);
        if (!rule) {
            document_.warn(line_of(child), "the unknown element " + quote(name) + " in " +
                                               quote(parent) + " was skipped");
            return;
        }
        switch (rule->becomes) {
        case Becomes::member: members.nodes.push_back(object(child, rule->key, "", depth)); break;
        case Becomes::item: members.array(rule->key).push_back(object(child, "", "", depth)); break;
        case Becomes::layer:
            members.array("layers").push_back(object(child, "", rule->key, depth));
            break;
        case Becomes::merged: fill(members, child, depth); break;
        case Becomes::image: add_image(members, child); break;
        case Becomes::flag: add(members, rule->key, "true", line_of(child)); break;
        case Becomes::points:
            add(members, rule->key, child.attribute("points").value(), line_of(child));
            break;
        case Becomes::ignored: break;
        }
    }

    void add_image(Members& members, pugi::xml_node image) {
        const int line = line_of(image);
        add(members, "image", image.attribute("source").value(), line);
        add(members, "imagewidth", image.attribute("width").value(), line);
        add(members, "imageheight", image.attribute("height").value(), line);
        add(members, "transparentcolor", image.attribute("trans").value(), line);
        add(members, "imagedata", text_of(image.child("data")), line);
    }

    /// The text between the tags of the elements that have any.
    void add_content(Members& members, pugi::xml_node element, int line) {
        const std::string_view name = element.name();
        if (name == "text") add(members, "text", text_of(element), line);
        if ((name == "property" || name == "item") && element.attribute("value").empty())
            add(members, "value", text_of(element), line);
        if (name != "data" && name != "chunk") return;
        if (element.child("tile").empty()) {
            if (element.child("chunk").empty()) add(members, "data", text_of(element), line);
            return;
        }
        std::string cells;
        for (const pugi::xml_node tile : element.children("tile")) {
            const std::string_view gid = tile.attribute("gid").value();
            cells.append(gid.empty() ? "0" : gid).append(",");
        }
        members.nodes.push_back(
            Document::scalar(NodeKind::integers, "data", document_.keep(std::move(cells)), line));
    }

    /// A comment or a CDATA section splits an element's text into several nodes.
    std::string_view text_of(pugi::xml_node element) {
        if (element.first_child() == element.last_child()) return element.child_value();
        std::string text;
        for (const pugi::xml_node child : element.children()) text += child.value();
        return text.empty() ? "" : document_.keep(std::move(text));
    }

    Document& document_;
    const LoadLimits& limits_;
};

/// pugixml has no limits of its own, and takes 64 bytes for an element of four.
void survey(Document& document, const LoadLimits& limits) {
    const std::string_view text = document.text();
    constexpr std::size_t margin = 4096;
    if (text.size() > large_file &&
        text.substr(0, margin).find("<map ") != std::string_view::npos &&
        text.rfind("</map") == std::string_view::npos)
        refuse(document.path(), document.line_at(text.size()), cut_short);
    std::size_t values = 0;
    std::size_t objects = 0;
    for (const char mark : {'<', '='}) {
        for (std::size_t at = text.find(mark); at != std::string_view::npos;
             at = text.find(mark, at + 1)) {
            document.count(values, limits.values, "values", at);
            if (text.substr(at).starts_with("<object") && !text.substr(at).starts_with("<objectg"))
                document.count(objects, limits.objects, "objects", at);
        }
    }
}

} // namespace

Node parse_tiled_xml(Document& document, const LoadLimits& limits) {
    survey(document, limits);
    std::string& text = document.text();
    pugi::xml_document xml;
    // A line break in an attribute is kept, as old versions of Tiled meant it to be.
    constexpr unsigned options =
        (pugi::parse_default & ~pugi::parse_wconv_attribute) | pugi::parse_ws_pcdata_single;
    const bool whole = trim(text).ends_with('>');
    const std::size_t last_tag = text.rfind('<');
    const pugi::xml_parse_result result =
        xml.load_buffer_inplace(text.data(), text.size(), options, pugi::encoding_utf8);
    if (result.status != pugi::status_ok) {
        const auto offset = static_cast<std::size_t>(result.offset);
        const bool cut = offset + 1 >= text.size() || (!whole && offset >= last_tag);
        refuse(document.path(), document.line_at(offset),
               cut ? cut_short : "bad XML: " + fold_case(result.description()));
    }
    const pugi::xml_node root = xml.document_element();
    return Translator(document, limits).object(root, "", root.name(), 0);
}

} // namespace ledge::detail
