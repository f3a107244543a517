// Plays a conformance script from standard input with the C++ classes, and none of the C interface.
// tests/bindings/conformance_test.py has its words.
#include <ledge/check/check.hpp>
#include <ledge/collision/batch.hpp>

#include <bit>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <sstream>

namespace {

using namespace ledge;

/// What the C interface saves beside a world.
struct Cast {
    std::int64_t tick = 0;
    std::vector<std::optional<std::variant<Platformer, TopDown>>> characters;
};

struct Play {
    World bare;
    std::optional<Level> level;
    std::optional<Game> game;
    Cast cast;
    ShapeId lift;

    World& world() { return level ? level->world : bare; }
    Platformer& hero() { return std::get<Platformer>(*cast.characters.at(0)); }

    std::uint64_t hash() {
        Hash all;
        if (game) game->hash_into(all);
        if (game) return all.value();
        world().hash_into(all);
        all.add(cast.tick);
        if (!cast.characters.empty()) hero().hash_into(all);
        return all.value();
    }

    void start(const std::string& op, const std::string& path) {
        *this = {};
        if (op != "world") level = *load_level(path, {.settings = {.version = 2}});
        if (op == "game") game.emplace(*level);
        bare.add_grid(*Grid::make({16, 16}));
        bare.grid()->define(2,
                            {{}, *Shape::polygon(std::vector<Vec2>{{0, 16}, {16, 0}, {16, 16}})});
    }

    void hold(int ticks, const PlatformerInput& held) {
        std::vector<Event> events;
        for (; ticks > 0 && game; --ticks) {
            game->step({held.move == -1, held.move == 1, held.climb == -1, held.climb == 1,
                        held.jump, held.dash});
        }
        for (; ticks > 0; --ticks) {
            if (lift) world().move_shapes(std::vector<ShapeMove>{{lift, {0.25, -0.125}}});
            hero().step(world(), held);
            world().finish_tick(events);
            ++cast.tick;
            if (level) level->move_platforms(cast.tick);
        }
    }

    void walk_batch(int width, int height) {
        std::vector<Box> boxes;
        std::vector<Vec2> by;
        std::vector<Stop> stops(1000);
        for (int i = 0; i < 1000; ++i) {
            boxes.push_back({1.0 * (i * 37 % width), 1.0 * (i * 53 % height), 12, 14});
            by.push_back({(i % 19 - 9) * 0.75, (i % 23 - 8) * 1.5});
        }
        walk_all(game ? game->level().world : world(), {boxes, by, stops});
        double sum = 0;
        for (int i = 0; i < 1000; ++i)
            sum += ((boxes[i].x + 3 * boxes[i].y) * 256 + std::bit_cast<std::uint32_t>(stops[i])) *
                   (i % 7 + 1);
        std::cout << "batch " << std::to_string(static_cast<std::int64_t>(sum)) << '\n';
    }

    auto with_state(const auto& use) {
        if (game) return use(*game);
        return level ? use(*level, cast) : use(bare, cast);
    }

    void save() {
        std::cout << "load ";
        for (const char c : with_state([](auto&... state) { return save_state(state...); }))
            std::cout << std::setw(2) << int{static_cast<unsigned char>(c)};
        std::cout << '\n';
    }

    void load(const std::string& hex) {
        std::string bytes;
        for (std::size_t i = 0; i < hex.size(); i += 2)
            bytes += static_cast<char>(std::stoi(hex.substr(i, 2), nullptr, 16));
        if (const auto error =
                with_state([&](auto&... state) { return load_state(bytes, state...); }))
            std::cout << error->text();
    }

    void check() const {
        LevelCheck search(*game);
        search.advance();
        const CheckReport report = search.report();
        std::cout << "check " << (report.verdict == Verdict::beatable) << ' '
                  << std::to_string(report.route.size()) << '\n';
    }

    void build(const std::string& op, const std::vector<std::string>& words) {
        const Vec2 at{std::stod(words.at(0)), std::stod(words.at(1))};
        if (op == "lift")
            lift =
                bare.add_shape(*Shape::rectangle({at.x, at.y, 32, 8}), {.one_way = Direction::up});
        for (int i = 0; op == "row" && i < std::ssize(words[1]); ++i)
            bare.grid()->set({i, static_cast<int>(at.x)}, words[1][i] - '0');
        if (op != "hero") return;
        PlatformerSettings settings = level ? level->platformer() : PlatformerSettings{};
        settings.dash_distance = std::stod(words.at(2));
        cast.characters.emplace_back(Platformer(world(), at, settings));
    }
};

} // namespace

int main() { // NOLINT(bugprone-exception-escape): a wrong script should end it
    Play play;
    Play snapshot;
    std::cout << std::hex << std::setfill('0');
    for (std::string line; std::getline(std::cin, line);) {
        std::istringstream in(line);
        std::string op;
        in >> op;
        const std::vector<std::string> words{std::istream_iterator<std::string>(in), {}};
        const auto n = [&](std::size_t i) { return std::stoi(words.at(i)); };
        if (op == "world" || op == "level" || op == "game")
            play.start(op, line.substr(line.find(' ') + 1));
        if (op == "row" || op == "lift" || op == "hero") play.build(op, words);
        if (op == "hold") play.hold(n(0), {1.0 * n(1), 1.0 * n(2), n(3) != 0, n(4) != 0});
        if (op == "batch") play.walk_batch(n(0), n(1));
        if (op == "snapshot") snapshot = play;
        if (op == "restore") play = snapshot;
        if (op == "save") play.save();
        if (op == "load") play.load(words.at(0));
        if (op == "check") play.check();
        std::cout << std::setw(16) << play.hash() << '\n';
    }
}
