// A user's program, written against release 0.1. It uses the templates and derives from the
// interfaces; api/ has all the rest.
#include "uses.hpp"

#include <ledge/collision/debug_draw.hpp>
#include <ledge/game/game.hpp>
#include <ledge/route/search.hpp>

#include <array>
#include <set>

namespace ledge::released {

void check_base();
void check_character();
void check_check();
void check_collision();
void check_draw();
void check_game();
void check_geometry();
void check_image();
void check_level();
void check_map();
void check_route();
void check_sdl();

namespace {

class OneMap final : public FileReader {
public:
    [[nodiscard]] Result<std::string> read(const std::string& path,
                                           std::size_t /*max_bytes*/) const override {
        if (path != "room.tmx") return Diagnostic{path, 0, "is not here"};
        return std::string(R"(
            <map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16">
             <tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><tile id="0"/></tileset>
             <layer name="Ground" width="3" height="2"><data encoding="csv">0,0,0,1,1,1</data></layer>
            </map>)");
    }

    [[nodiscard]] std::vector<std::string> list(const std::string& folder) const override {
        return FileReader::list(folder);
    }
};

struct PartCounter final : DebugDraw {
    void box(const Box& /*box*/, Part /*part*/, const Surface& /*surface*/) override { ++boxes; }
    void line(Vec2 /*from*/, Vec2 /*to*/, Part /*part*/, const Surface& /*surface*/) override {
        ++lines;
    }

    int boxes = 0;
    int lines = 0;
};

/// From 1 to 10, by adding one or doubling.
struct Counting {
    using State = int;
    using Action = char;

    static std::array<char, 2> actions(int /*state*/) { return {'+', '*'}; }
    static void step(int& state, char action) { state = action == '+' ? state + 1 : state * 2; }
    static std::uint64_t key(int state) { return static_cast<std::uint64_t>(state); }
    static bool goal(int state) { return state == 10; }
    static bool dead(int state) { return state > 10; }
};

struct GuidedCounting : Counting {
    static double estimate(int state) { return 10 - state; }
    static std::uint64_t region(int state) { return key(state) / 4; }
    void discovered(int /*state*/) { ++told; }

    std::size_t told = 0;
};

void use_results() {
    Result<std::string> value = std::string("a");
    const Result<std::string> error = Diagnostic{"f", 2, "m"};
    expect(value && *value == "a" && value->size() == 1, "Result");
    expect(*std::as_const(value) == "a" && std::as_const(value)->size() == 1, "const Result");
    gives<std::string>(*std::move(value));
    expect(!error && error.error().text() == "f:2: m", "Result::error");
}

void use_handles_and_hashes() {
    expect_fields("BodyId", field<std::uint32_t>(&BodyId::index),
                  field<std::uint32_t>(&BodyId::generation));
    expect(!ShapeId{} && ShapeId{0, 1} && ShapeId{0, 1} < ShapeId{1, 1}, "Handle");
    const std::set<Part> parts{Part(), BodyId{0, 1}, ShapeId{0, 1}, {GridId{}, {1, 2}}};
    expect(parts.size() == 4, "Part");
    static_assert(Hash().add(1).add(true).add(-2LL).add(0.5).value() == 0x119dc3a4d73c3c4eU);
    static_assert(layer_of(Role::chaser) == 1U << 15U);
    static_assert(flip_y(Box{0, 1, 2, 3} + Vec2{1, 1} * 2, 10).feet() == Vec2{3, 7});
}

void use_own_tiles() {
    Grid grid = *Grid::make({16, 16});
    expect(grid.fill(std::array<char, 4>{0, 0, 1, 1}, 2), "Grid::fill");
    expect(grid.fill(std::vector<int>{1}, 1, {5, 1}), "Grid::fill from a cell");
    World world{grid};
    world.add_shape(*Shape::polygon(std::array<Vec2, 3>{{{40, 32}, {56, 16}, {56, 32}}}));
    PartCounter counter;
    world.draw(counter, {0, 0, 128, 64});
    expect(counter.boxes == 3 && counter.lines == 3, "World::draw");
    const Motion fall = world.move({0, 0, 8, 8}, {0, 20});
    expect(fall.floor && fall.box == Box{0, 8, 8, 8}, "World::move");
}

void use_a_map() {
    const OneMap files;
    const Result<Level> level = load_level("room.tmx", {.load = {.files = &files}});
    expect(static_cast<bool>(level), "FileReader");
    if (!level) return;
    int cells = 0;
    level->map().layers[0].cells.for_each([&](int, int row, Gid gid) { cells += row && gid; });
    expect(cells == 3, "TileGrid::for_each");
    Game game{*level};
    game.step({.right = true});
    expect(game.grounded() && game.velocity().x > 0, "Game::step");
}

void use_a_search() {
    static_assert(SearchRules<Counting> && !SearchRules<int>);
    Search<Counting> plain({}, Search<Counting>::State{1});
    expect(plain.advance(1) == SearchStatus::running, "Search::advance");
    expect(plain.advance() == SearchStatus::at_goal, "Search::advance to the end");
    expect(plain.route() == std::vector<Search<Counting>::Action>{'+', '*', '+', '*'},
           "Search::route");

    Search guided(GuidedCounting{}, 1, {.explore = true});
    guided.advance();
    expect(guided.status() == SearchStatus::exhausted && guided.trapped().empty(), "explore");
    expect(guided.states() == 10 && guided.rules().told == 10, "Search::states");
    expect(guided.route_to(0) == std::vector<char>{}, "Search::route_to");
}

} // namespace
} // namespace ledge::released

int main() {
    using namespace ledge::released;
    for (const auto part :
         {check_base, check_character, check_check, check_collision, check_draw, check_game,
          check_geometry, check_image, check_level, check_map, check_route, check_sdl, use_results,
          use_handles_and_hashes, use_own_tiles, use_a_map, use_a_search})
        part();
    return failures == 0 ? 0 : 1;
}
