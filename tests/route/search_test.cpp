#include <ledge/route/search.hpp>

#include <gmock/gmock.h>

#include <array>
#include <cmath>
#include <random>
#include <string>

namespace ledge::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// A walk over a maze. "#" is a wall, "^" kills, "E" is the goal, and ">" is only passed rightward.
struct Maze {
    using State = int; // An index into the text.
    using Action = int;

    [[nodiscard]] std::array<int, 4> actions(int /*at*/) const { return {1, -1, width, -width}; }
    void step(int& at, int by) const {
        if (cell(at + by) != '#' && (cell(at + by) != '>' || by == 1)) at += by;
    }
    [[nodiscard]] static std::uint64_t key(int at) { return static_cast<std::uint64_t>(at); }
    [[nodiscard]] bool goal(int at) const { return cell(at) == 'E'; }
    [[nodiscard]] bool dead(int at) const { return cell(at) == '^'; }
    void discovered(int at) { order.push_back(at); }

    [[nodiscard]] char cell(int at) const {
        return at < 0 || at >= static_cast<int>(cells.size()) ? '#' : cells[at];
    }
    [[nodiscard]] int start() const { return static_cast<int>(cells.find('S')); }

    int width = 0;
    std::string cells;
    std::vector<int> order;
};

struct GuidedMaze : Maze {
    [[nodiscard]] double estimate(int at) const {
        return std::abs(at % width - goal_at % width) + std::abs(at / width - goal_at / width);
    }
    [[nodiscard]] static std::uint64_t region(int at) { return static_cast<std::uint64_t>(at / 4); }

    int goal_at = 0;
};

GuidedMaze random_maze(unsigned seed, int side) {
    std::mt19937 random(seed);
    GuidedMaze maze{{side}, side * side - 2};
    for (int i = 0; i < side * side; ++i)
        maze.cells += i % side == side - 1 ? '#' : "###^>..........."[random() % 16];
    maze.cells.front() = 'S';
    maze.cells[maze.goal_at] = 'E';
    return maze;
}

/// It drops one cell, and gives regions to the first few only.
struct FussyMaze : Maze {
    [[nodiscard]] bool leaves_out(int at) const { return cell(at) == 'x'; }
    [[nodiscard]] static std::optional<std::uint64_t> region(int at) {
        return at < 3 ? std::optional<std::uint64_t>(0) : std::nullopt;
    }
};

TEST(Search, LeavesOutWhatItIsToldToAndCallsThatNoTrap) {
    Search search(FussyMaze{{8, "S....xE#"}}, 0, {.explore = true});
    EXPECT_EQ(search.advance(), SearchStatus::exhausted);
    EXPECT_THAT(search.rules().order, ElementsAre(0, 1, 2, 3, 4));
    EXPECT_THAT(search.trapped(), IsEmpty());
}

bool finishes(const Maze& maze, const std::vector<int>& route) {
    int at = maze.start();
    for (const int by : route) {
        maze.step(at, by);
        if (maze.dead(at)) return false;
    }
    return maze.goal(at);
}

TEST(Search, WithNoEstimateTheRouteIsTheShortest) {
    const Maze maze{5,
                    "S^E.#"
                    "...#."
                    ".....",
                    {}};
    Search search(maze, maze.start());
    EXPECT_EQ(search.advance(), SearchStatus::at_goal);
    EXPECT_THAT(search.route().value(), ElementsAre(5, 1, 1, -5));
}

TEST(Search, SaysWhenEveryStateWasTried) {
    const Maze maze{5,
                    "S.#E#"
                    ".^###",
                    {}};
    Search search(maze, maze.start());
    EXPECT_EQ(search.advance(), SearchStatus::exhausted);
    EXPECT_FALSE(search.route());
    EXPECT_EQ(search.states(), 3U);
    EXPECT_THAT(search.route_to(2).value(), ElementsAre(5));
    EXPECT_FALSE(search.route_to(3));
}

TEST(Search, MayStartAtTheGoalOrDead) {
    const Maze maze{2, "E^", {}};
    Search won(maze, 0);
    EXPECT_EQ(won.status(), SearchStatus::at_goal);
    EXPECT_THAT(won.route().value(), IsEmpty());
    Search lost(maze, 1);
    EXPECT_EQ(lost.advance(), SearchStatus::exhausted);
    EXPECT_EQ(lost.states(), 0U);
}

TEST(Search, ACoarseKeyDoesNotHideTheGoal) {
    struct Blurred : Maze {
        [[nodiscard]] static std::uint64_t key(int /*at*/) { return 0; }
    };
    Search search(Blurred{{2, "SE", {}}}, 0);
    EXPECT_EQ(search.advance(), SearchStatus::at_goal);
}

TEST(Search, TrapsAreWhereNeitherGoalNorDeathCanBeReached) {
    const Maze maze{7,
                    "E.S>..#"
                    "##.####"
                    "##.>.^#",
                    {}};
    Search search(maze, maze.start(), {.explore = true});
    search.advance(2);
    EXPECT_THAT(search.trapped(), IsEmpty()) << "what has not been tried may be a way out";
    EXPECT_EQ(search.advance(), SearchStatus::exhausted);
    std::vector<int> places;
    for (const std::size_t state : search.trapped()) places.push_back(search.rules().order[state]);
    EXPECT_THAT(places, ElementsAre(4, 5));
    EXPECT_THAT(search.route().value(), ElementsAre(-1, -1));
}

/// It never ends.
struct Counter {
    using State = std::uint64_t;
    using Action = std::uint64_t;

    [[nodiscard]] static std::array<Action, 2> actions(State /*number*/) { return {0, 1}; }
    static void step(State& number, Action bit) { number = 2 * number + bit; }
    [[nodiscard]] static std::uint64_t key(State number) { return number; }
    [[nodiscard]] static bool goal(State /*number*/) { return false; }
    [[nodiscard]] static bool dead(State /*number*/) { return false; }
};

TEST(Search, KeepsToItsLimits) {
    Search few(Counter{}, 1, {.max_states = 100});
    EXPECT_EQ(few.advance(), SearchStatus::out_of_states);
    EXPECT_NEAR(static_cast<double>(few.states()), 100, 2);
    Search small(Counter{}, 1, {.max_bytes = 100'000});
    EXPECT_EQ(small.advance(), SearchStatus::out_of_memory);
    EXPECT_LT(small.states(), 1000U);
}

TEST(Search, RegionsLeadOutOfAnEndlessDeadEnd) {
    // To the right, the estimate only ever falls. The goal is to the left.
    struct Lure {
        using State = int;
        using Action = int;

        [[nodiscard]] static std::array<int, 2> actions(int /*at*/) { return {1, -1}; }
        static void step(int& at, int by) { at += by; }
        [[nodiscard]] static std::uint64_t key(int at) { return static_cast<std::uint64_t>(at); }
        [[nodiscard]] static bool goal(int at) { return at == -50; }
        [[nodiscard]] static bool dead(int /*at*/) { return false; }
        [[nodiscard]] static double estimate(int at) { return -at; }
        [[nodiscard]] static int region(int at) { return std::min(at, 0); }
    };
    Search search(Lure{}, 0, {.max_states = 200});
    EXPECT_EQ(search.advance(), SearchStatus::at_goal);
}

TEST(Search, NeitherOrderNorSlicesNorScarceMemoryChangeWhatIsFound) {
    int beatable = 0;
    for (unsigned seed = 0; seed < 30; ++seed) {
        SCOPED_TRACE(seed);
        const GuidedMaze maze = random_maze(seed, 24);
        Search plain(Maze{maze.width, maze.cells, {}}, 0, {.explore = true});
        Search guided(maze, 0, {.explore = true});
        // With room for only eight copies, nearly every state is played again.
        Search scarce(maze, 0, {.state_bytes = 1U << 30U, .explore = true});
        plain.advance();
        guided.advance();
        while (scarce.advance(7) == SearchStatus::running) {
        }

        EXPECT_EQ(guided.states(), plain.states());
        EXPECT_EQ(guided.trapped().size(), plain.trapped().size());
        EXPECT_EQ(scarce.rules().order, guided.rules().order);
        EXPECT_EQ(scarce.route(), guided.route());
        ASSERT_EQ(guided.route().has_value(), plain.route().has_value());
        if (!guided.route()) continue;
        ++beatable;
        EXPECT_TRUE(finishes(maze, guided.route().value()));
    }
    EXPECT_GT(beatable, 5);
}

} // namespace
} // namespace ledge::test
