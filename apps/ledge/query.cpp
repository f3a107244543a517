// `ledge query`: a line of JSON in, a line of JSON out.
#include "command.hpp"
#include "json.hpp"

#include <fmt/format.h>
#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>

#include <algorithm>
#include <array>
#include <iostream>
#include <map>

namespace ledge::app {
namespace {

using Members = std::vector<Json::Member>;
using Answer = Result<Members>;

Diagnostic refusal(std::string message) {
    return {.message = std::move(message)};
}

/// The "op" of a line, and each of its members that is a list of nothing but numbers.
struct Question : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Question> {
    std::string op;
    std::map<std::string, std::vector<double>> lists;

    // NOLINTBEGIN(readability-identifier-naming): the parser calls these names
    bool Key(const char* text, rapidjson::SizeType length, bool /*copy*/) {
        if (depth_ == 1) key_.assign(text, length);
        return true;
    }
    bool String(const char* text, rapidjson::SizeType length, bool /*copy*/) {
        if (depth_ == 1 && key_ == "op") op.assign(text, length);
        return Default();
    }
    bool StartObject() { return open(); }
    bool StartArray() {
        if (!open()) return false;
        if (depth_ == 2) lists[key_] = {};
        return true;
    }
    bool EndObject(rapidjson::SizeType /*size*/) { return close(); }
    bool EndArray(rapidjson::SizeType /*size*/) { return close(); }
    bool Int(int number) { return Double(number); }
    bool Uint(unsigned number) { return Double(number); }
    bool Int64(std::int64_t number) { return Double(static_cast<double>(number)); }
    bool Uint64(std::uint64_t number) { return Double(static_cast<double>(number)); }
    bool Double(double number) {
        const auto list = lists.find(key_);
        if (depth_ != 2 || list == lists.end()) return Default();
        list->second.push_back(number);
        return true;
    }
    bool Default() {
        lists.erase(key_);
        return true;
    }
    // NOLINTEND(readability-identifier-naming)

private:
    bool open() {
        constexpr std::size_t deepest = 64; // The parser recurses.
        return ++depth_ <= deepest && Default();
    }
    bool close() {
        --depth_;
        return true;
    }

    std::string key_;
    std::size_t depth_ = 0;
};

template <std::size_t Count>
std::optional<std::array<double, Count>> numbers_at(const Question& query, const char* key) {
    const auto found = query.lists.find(key);
    if (found == query.lists.end() || found->second.size() != Count) return std::nullopt;
    std::array<double, Count> numbers{};
    std::ranges::copy(found->second, numbers.begin());
    return numbers;
}

Result<Vec2> vector_at(const Question& query, const char* key) {
    if (const auto numbers = numbers_at<2>(query, key)) return Vec2{(*numbers)[0], (*numbers)[1]};
    return refusal(fmt::format(R"("{}" must be two numbers, [x,y])", key));
}

Result<Box> box_in(const World& world, const Question& query) {
    const auto numbers = numbers_at<4>(query, "box");
    if (!numbers) return refusal(R"("box" must be four numbers, [x,y,w,h])");
    const auto [x, y, w, h] = *numbers;
    if (world.sweep({x, y, w, h}, {}, {.mask = 0}).refused)
        return refusal(
            R"("box" must have a positive size, and lie within 4000000 px of the origin)");
    return Box{x, y, w, h};
}

Members with_embedded(Members members, bool embedded) {
    if (embedded) members.emplace_back("embedded", true);
    return members;
}

Members with_contact(Members members, const Contact* contact) {
    const bool has_normal = contact != nullptr && contact->normal != Vec2{};
    members.emplace_back("fraction", contact ? contact->fraction : 1);
    members.emplace_back("normal", has_normal ? contact->normal : Json());
    return members;
}

Answer ray(const World& world, const Question& query) {
    const Result<Vec2> from = vector_at(query, "from");
    if (!from) return from.error();
    const Result<Vec2> by = vector_at(query, "by");
    if (!by) return by.error();
    const RayHit ray = world.ray(*from, *by);
    if (ray.refused) return refusal("the ray must stay within 4000000 px of the origin");
    return with_embedded(
        with_contact({{"hit", ray.hit}, {"point", ray.point}}, ray.hit ? &ray.contact : nullptr),
        ray.embedded);
}

Answer motion(const Level& level, const Question& query, decltype(&World::move) how) {
    const Result<Box> box = box_in(level.world, query);
    if (!box) return box.error();
    const Result<Vec2> by = vector_at(query, "by");
    if (!by) return by.error();
    const Motion made = (level.world.*how)(*box, *by, {}, level.platformer().max_slope);
    if (made.refused) return refusal("the box must stay within 4000000 px of the origin");
    if (how != &World::sweep) {
        return with_embedded({{"box", made.box},
                              {"floor", made.floor},
                              {"wall", made.wall},
                              {"ceiling", made.ceiling}},
                             made.embedded);
    }
    // As for a ray, starting inside a solid is a hit at once, with no normal.
    const Contact at_once;
    const Contact* contact = made.hit() ? made.contacts.begin() : nullptr;
    if (made.embedded) contact = &at_once;
    return with_embedded(with_contact({{"box", made.box}, {"hit", contact != nullptr}}, contact),
                         made.embedded);
}

Answer answer(const Level& level, std::string_view line) {
    if (line.starts_with("\xef\xbb\xbf")) line.remove_prefix(3);
    if (line.find('\0') != std::string_view::npos) return refusal("the line is not UTF-8 text");
    Question query;
    std::string text(line);
    rapidjson::InsituStringStream stream(text.data());
    const rapidjson::ParseResult parsed =
        rapidjson::Reader().Parse<rapidjson::kParseInsituFlag>(stream, query);
    if (parsed.Code() == rapidjson::kParseErrorTermination)
        return refusal("the line is nested more than 64 deep");
    if (parsed.IsError()) {
        return refusal(fmt::format("the line is not JSON, at column {}: {}", parsed.Offset() + 1,
                                   rapidjson::GetParseError_En(parsed.Code())));
    }
    const std::string& op = query.op;
    if (op == "sweep") return motion(level, query, &World::sweep);
    if (op == "move") return motion(level, query, &World::move);
    if (op == "walk") return motion(level, query, &World::walk);
    if (op == "ray") return ray(level.world, query);
    if (op != "overlap") return refusal(R"("op" must be overlap, sweep, move, walk or ray)");
    const Result<Box> box = box_in(level.world, query);
    if (!box) return box.error();
    return Members{{"hit", level.world.overlap(*box)}};
}

Exit query(const MapFlags& flags) {
    const std::optional<Level> level = open_level(flags);
    if (!level) return Exit::bad_input;
    for (std::string line; std::cout && std::getline(std::cin, line);) {
        const Answer result = answer(*level, line);
        const Members members = result ? *result : Members{{"error", result.error().message}};
        std::cout << Json::object(members).text() << '\n' << std::flush;
    }
    return Exit::done;
}

} // namespace

Command query_command() {
    const auto flags = std::make_shared<MapFlags>();
    return {"query", "Answer questions about collision, a line of JSON for each",
            with_map_options({map_argument(*flags)}, *flags), [flags] { return query(*flags); },
            R"(Each line of standard input is one of:
  {"op": "overlap", "box": [x,y,w,h]}
  {"op": "sweep", "box": [x,y,w,h], "by": [dx,dy]}     or "move", or "walk"
  {"op": "ray", "from": [x,y], "by": [dx,dy]})"};
}

} // namespace ledge::app
