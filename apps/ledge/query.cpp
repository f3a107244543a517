// `ledge query`: a line of JSON in, a line of JSON out.
#include "commands.hpp"
#include "json.hpp"

#include <fmt/core.h>
#include <rapidjson/document.h>
#include <rapidjson/error/en.h>

#include <array>
#include <iostream>

namespace ledge::app {
namespace {

using Answer = Result<std::string>;

Diagnostic refusal(std::string message) {
    return {.message = std::move(message)};
}

template <std::size_t Count>
std::optional<std::array<double, Count>> numbers_at(const rapidjson::Value& query,
                                                    const char* key) {
    const auto found = query.FindMember(key);
    if (found == query.MemberEnd() || !found->value.IsArray() || found->value.Size() != Count)
        return std::nullopt;
    std::array<double, Count> numbers{};
    for (rapidjson::SizeType i = 0; i < Count; ++i) {
        if (!found->value[i].IsNumber()) return std::nullopt;
        numbers[i] = found->value[i].GetDouble();
    }
    return numbers;
}

Result<Vec2> vector_at(const rapidjson::Value& query, const char* key) {
    if (const auto numbers = numbers_at<2>(query, key)) return Vec2{(*numbers)[0], (*numbers)[1]};
    return refusal(fmt::format(R"("{}" must be two numbers, [x,y])", key));
}

Result<Box> box_in(const World& world, const rapidjson::Value& query) {
    const auto numbers = numbers_at<4>(query, "box");
    if (!numbers) return refusal(R"("box" must be four numbers, [x,y,w,h])");
    const auto [x, y, w, h] = *numbers;
    if (world.sweep({x, y, w, h}, {}, {.mask = 0}).refused)
        return refusal(
            R"("box" must have a positive size, and lie within 4000000 px of the origin)");
    return Box{x, y, w, h};
}

std::string embedded_field(bool embedded) {
    return embedded ? R"(, "embedded": true)" : "";
}

std::string contact_fields(const Contact* contact) {
    const bool has_normal = contact != nullptr && contact->normal != Vec2{};
    return fmt::format(R"("fraction": {}, "normal": {})", json(contact ? contact->fraction : 1),
                       has_normal ? json(contact->normal) : "null");
}

Answer ray(const World& world, const rapidjson::Value& query) {
    const Result<Vec2> from = vector_at(query, "from");
    if (!from) return from.error();
    const Result<Vec2> by = vector_at(query, "by");
    if (!by) return by.error();
    const RayHit ray = world.ray(*from, *by);
    if (ray.refused) return refusal("the ray must stay within 4000000 px of the origin");
    return fmt::format(R"({{"hit": {}, "point": {}, {}{}}})", ray.hit, json(ray.point),
                       contact_fields(ray.hit ? &ray.contact : nullptr),
                       embedded_field(ray.embedded));
}

Answer motion(const Level& level, const rapidjson::Value& query, decltype(&World::move) how) {
    const Result<Box> box = box_in(level.world, query);
    if (!box) return box.error();
    const Result<Vec2> by = vector_at(query, "by");
    if (!by) return by.error();
    const Motion made = (level.world.*how)(*box, *by, {}, level.platformer().max_slope);
    if (made.refused) return refusal("the box must stay within 4000000 px of the origin");
    if (how != &World::sweep) {
        return fmt::format(R"({{"box": {}, "floor": {}, "wall": {}, "ceiling": {}{}}})",
                           json(made.box), made.floor, made.wall, made.ceiling,
                           embedded_field(made.embedded));
    }
    // As for a ray, starting inside a solid is a hit at once, with no normal.
    const Contact at_once;
    const Contact* contact = made.hit() ? made.contacts.begin() : nullptr;
    if (made.embedded) contact = &at_once;
    return fmt::format(R"({{"box": {}, "hit": {}, {}{}}})", json(made.box), contact != nullptr,
                       contact_fields(contact), embedded_field(made.embedded));
}

Answer answer(const Level& level, std::string_view line) {
    if (line.starts_with("\xef\xbb\xbf")) line.remove_prefix(3);
    if (line.find('\0') != std::string_view::npos) return refusal("the line is not UTF-8 text");
    rapidjson::Document query;
    query.Parse<rapidjson::kParseIterativeFlag>(line.data(), line.size());
    if (query.HasParseError()) {
        return refusal(fmt::format("the line is not JSON, at column {}: {}",
                                   query.GetErrorOffset() + 1,
                                   rapidjson::GetParseError_En(query.GetParseError())));
    }
    const bool has_op = query.IsObject() && query.HasMember("op") && query["op"].IsString();
    const std::string_view op = has_op ? query["op"].GetString() : "";
    if (op == "sweep") return motion(level, query, &World::sweep);
    if (op == "move") return motion(level, query, &World::move);
    if (op == "walk") return motion(level, query, &World::walk);
    if (op == "ray") return ray(level.world, query);
    if (op != "overlap") return refusal(R"("op" must be overlap, sweep, move, walk or ray)");
    const Result<Box> box = box_in(level.world, query);
    if (!box) return box.error();
    return fmt::format(R"({{"hit": {}}})", level.world.overlap(*box));
}

} // namespace

Exit query(const QueryFlags& flags) {
    const std::optional<Level> level = open_level(flags.map);
    if (!level) return Exit::bad_input;
    for (std::string line; std::cout && std::getline(std::cin, line);) {
        const Answer result = answer(*level, line);
        std::cout << (result ? *result
                             : R"({"error": )" + json_string(result.error().message) + "}")
                  << '\n'
                  << std::flush;
    }
    return Exit::done;
}

} // namespace ledge::app
