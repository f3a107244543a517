#include "map/tiled/objects.hpp"

#include "map/text.hpp"

#include <cmath>

namespace ledge::detail::tiled {
namespace {

/// Takes "x,y" off the front of TMX's "0,0 1.5,2".
Vec2 take_point(std::string_view& text, const Value& place) {
    const std::string_view pair = text.substr(0, text.find_first_of(" \t\r\n"));
    text = trim(text.substr(pair.size()));
    const std::size_t comma = pair.find(',');
    const auto x = parse_number(pair.substr(0, comma));
    const auto y = parse_number(comma == std::string_view::npos ? "" : pair.substr(comma + 1));
    if (!x || !y || std::max(std::fabs(*x), std::fabs(*y)) > largest_number)
        place.refuse("the point " + quote(pair) + " is not two numbers such as \"1.5,2\"");
    return {*x, *y};
}

std::string describe(const Value& value) {
    const std::string_view name = value["name"].text();
    if (!name.empty()) return "object " + quote(name);
    const int id = value["id"].integer();
    return id > 0 ? "object " + std::to_string(id) : "an object";
}

std::size_t copy_weight(const MapObject& object) {
    std::size_t bytes =
        object.name.size() + object.class_name.size() + object.points.size() * sizeof(Vec2);
    if (const auto& text = object.text)
        bytes += text->text.size() + text->font.size() + text->horizontal_align.size() +
                 text->vertical_align.size();
    return bytes + weight_of(object.properties);
}

} // namespace

std::string class_of(const Value& value) {
    const std::string_view name = value["class"].text();
    return std::string(name.empty() ? value["type"].text() : name);
}

MapObject ObjectReader::read(const Value& value, const GidTranslator& translate) {
    return within([&] { return describe(value); },
                  [&] {
                      MapObject object;
                      if (const Template* base = template_of(value)) {
                          session_.spend_copied(value.file(), value.line(),
                                                copy_weight(base->object));
                          object = base->object;
                          if (object.gid != 0 && value["gid"].gid() == 0 && translate)
                              object.gid = translate(base->tileset, object.gid);
                      }
                      apply(object, value);
                      object.id = value["id"].integer();
                      object.position = value.vec2("x", "y");
                      object.line = value.line();
                      if (!translate || without_flags(object.gid) == 0) object.gid = 0;
                      if (object.gid != 0) object.shape = ObjectShape::tile;
                      return object;
                  });
}

const ObjectReader::Template* ObjectReader::template_of(const Value& instance) {
    const Value reference = instance["template"];
    if (reference.text().empty()) return nullptr;
    const Document* file = &session_.follow(reference, "template");
    if (const auto known = templates_.find(file); known != templates_.end()) return &known->second;

    const Value root = file->root();
    if (root.kind() != NodeKind::object || !root["object"])
        root.refuse("this is not a template: it has no object");
    Template made{{}, root["tileset"]};
    apply(made.object, root["object"]);
    return &templates_.emplace(file, std::move(made)).first->second;
}

void ObjectReader::apply(MapObject& object, const Value& value) {
    if (const std::string_view name = value["name"].text(); !name.empty()) object.name = name;
    if (std::string name = class_of(value); !name.empty()) object.class_name = std::move(name);
    if (const Vec2 size = value.vec2("width", "height", object.size); size != Vec2{})
        object.size = size;
    if (const Gid gid = value["gid"].gid(); gid != 0) object.gid = gid;
    object.rotation = value["rotation"].number(object.rotation);
    object.visible = value["visible"].flag(object.visible);
    object.opacity = value["opacity"].fraction(object.opacity);
    apply_shape(object, value);

    Properties own = classes_.read(value);
    if (own.items.empty()) return;
    classes_.inherit(own, object.properties, value.line());
    object.properties = std::move(own);
}

void ObjectReader::apply_shape(MapObject& object, const Value& value) {
    const auto become = [&](ObjectShape shape) {
        object.shape = shape;
        object.points.clear();
        object.text.reset();
    };
    if (value["ellipse"].flag()) become(ObjectShape::ellipse);
    if (value["capsule"].flag()) become(ObjectShape::capsule);
    if (value["point"].flag()) become(ObjectShape::point);
    if (const Value points = value["polygon"].otherwise(value["polyline"])) {
        become(points.key() == "polygon" ? ObjectShape::polygon : ObjectShape::polyline);
        object.points = read_points(points);
    }
    if (const Value text = value["text"]) {
        become(ObjectShape::text);
        object.text = read_text(text);
    }
}

std::vector<Vec2> ObjectReader::read_points(const Value& value) const {
    std::vector<Vec2> points;
    const auto add = [&](Vec2 point) {
        if (points.size() >= session_.limits().shape_points)
            value.refuse("the shape is " + over_limit(session_.limits().shape_points, "points"));
        points.push_back(point);
    };
    if (value.kind() == NodeKind::string) {
        for (std::string_view text = trim(value.text()); !text.empty();)
            add(take_point(text, value));
    } else {
        for (const Value point : value) add(point.vec2("x", "y"));
    }
    return points;
}

ObjectText ObjectReader::read_text(const Value& value) {
    ObjectText text;
    text.text = value["text"].text();
    text.font = value["fontfamily"].string(text.font);
    text.pixel_size = value["pixelsize"].integer(text.pixel_size);
    text.color = session_.color(value["color"]).value_or(text.color);
    text.horizontal_align = value["halign"].string(text.horizontal_align);
    text.vertical_align = value["valign"].string(text.vertical_align);
    text.wrap = value["wrap"].flag();
    text.bold = value["bold"].flag();
    text.italic = value["italic"].flag();
    text.underline = value["underline"].flag();
    text.strikeout = value["strikeout"].flag();
    text.kerning = value["kerning"].flag(true);
    return text;
}

} // namespace ledge::detail::tiled
