// The checks share no code with the core. They work near the origin, where every product is a whole
// number that a double holds exactly, so that equal times divide out to equal doubles.
#include "collision/soak.hpp"

#include "base/access.hpp"
#include "collision/exact/mover.hpp"
#include "collision/no_index.hpp"
#include "collision/random_world.hpp"
#include "collision/same.hpp"

#include <cmath>
#include <limits>
#include <sstream>

namespace ledge::test {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

Vec2 vec(Spot s) {
    return {static_cast<double>(s.x), static_cast<double>(s.y)};
}

double inner(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

double norm(Vec2 a) {
    return std::sqrt(inner(a, a));
}

struct Edge {
    Vec2 a;
    Vec2 b;
    bool one_way;

    [[nodiscard]] std::array<Vec2, 3> axes() const {
        return {{{1, 0}, {0, 1}, {a.y - b.y, b.x - a.x}}};
    }

    /// When the shadows of a moving box and of the edge overlap on one axis.
    [[nodiscard]] std::pair<double, double> shadow_times(const Box& box, Vec2 by, Vec2 axis) const {
        const double centre = inner(box.centre(), axis);
        const double half = (std::abs(axis.x) * box.w + std::abs(axis.y) * box.h) / 2;
        const double low = std::min(inner(a, axis), inner(b, axis)) - half - centre;
        const double high = std::max(inner(a, axis), inner(b, axis)) + half - centre;
        const double speed = inner(by, axis);
        if (speed == 0) return {low < 0 && high > 0 ? -never : never, never};
        return {std::min(low / speed, high / speed), std::max(low / speed, high / speed)};
    }

    /// When the inside of a moving box first has some of the edge in it.
    [[nodiscard]] double entry_time(const Box& box, Vec2 by) const {
        double from = -never;
        double to = never;
        for (const Vec2 axis : axes()) {
            const auto [first, last] = shadow_times(box, by, axis);
            from = std::max(from, first);
            to = std::min(to, last);
            if (from >= to || to <= 0) return never;
        }
        return from;
    }

    /// Whether a bottom corner of the box went down through the edge, well within its ends.
    [[nodiscard]] bool let_through(const Box& box, Vec2 by) const {
        const auto [left, right] = a.x < b.x ? std::pair(a, b) : std::pair(b, a);
        const Vec2 foot{right.y < left.y ? box.right() : box.x, box.bottom()};
        const auto depth = [&, l = left, r = right](Vec2 p) {
            return inner(p - l, {l.y - r.y, r.x - l.x});
        };
        const auto within = [&, l = left, r = right](Vec2 p) { return p.x > l.x && p.x < r.x; };
        return within(foot) && within(foot + by) && depth(foot) <= 0 && depth(foot + by) > 0;
    }
};

class Checker {
public:
    explicit Checker(const std::vector<Figure>& figures) : figures_(figures) {
        for (const Figure& figure : figures) {
            const std::size_t count = figure.points.size();
            for (std::size_t i = 0; i < count - (figure.closed ? 0 : 1); ++i) {
                const Edge edge{vec(figure.points[i]), vec(figure.points[(i + 1) % count]),
                                figure.one_way};
                if (edge.a != edge.b) edges_.push_back(edge);
            }
        }
    }

    [[nodiscard]] bool is_free(const Box& box) const {
        if (free_time(box, {}) != never) return false;
        return std::ranges::none_of(figures_,
                                    [&](const Figure& f) { return holds(f, box.centre()); });
    }

    /// How many times its motion the box can go.
    [[nodiscard]] double free_time(const Box& box, Vec2 by, bool with_one_ways = false) const {
        double time = never;
        for (const Edge& edge : edges_)
            if (!edge.one_way || with_one_ways) time = std::min(time, edge.entry_time(box, by));
        return time;
    }

    /// A leg ends less than one step from the exact contact, so a box smaller by a step on each
    /// side must pass along it untouched.
    [[nodiscard]] bool crosses(const Box& box, Vec2 leg) const {
        const Box core{box.x + 1, box.y + 1, box.w - 2, box.h - 2};
        if (core.w > 0 && core.h > 0 && free_time(core, leg) < 1) return true;
        return std::ranges::any_of(
            edges_, [&](const Edge& e) { return e.one_way && e.let_through(box, leg); });
    }

    /// For a box that did not move: the longest exact slide that it had, in steps.
    [[nodiscard]] double lost_slide(const Box& box, Vec2 by) const {
        const double contact = free_time(box, by, true);
        if (contact < 0 || contact >= 1) return 0;
        const Box against = box + by * (contact * (1 - 1e-6));
        double longest = 0;
        const auto consider = [&](Vec2 along) {
            if (inner(along, by) < 0) along = along * -1;
            const double wanted = (1 - contact) * inner(along, by) / norm(along);
            if (wanted <= std::max(4.0, longest)) return;
            const double slide = std::min(wanted, free_time(against, along, true) * norm(along));
            if (slide > 4 && has_lattice_room(against, along * (slide / norm(along))))
                longest = std::max(longest, slide);
        };
        for (const Edge& edge : edges_) {
            if (edge.one_way || edge.entry_time(box, by) != contact) continue;
            for (const Vec2 axis : edge.axes())
                if (edge.shadow_times(box, by, axis).first == contact) consider({axis.y, -axis.x});
        }
        return longest;
    }

private:
    /// A passage narrower than a step has no lattice points to slide over.
    [[nodiscard]] bool has_lattice_room(const Box& box, Vec2 slide) const {
        const Vec2 aside = std::abs(slide.x) > std::abs(slide.y) ? Vec2{0, 1} : Vec2{1, 0};
        const Vec2 first = slide * (4 / norm(slide));
        return std::ranges::any_of(std::array{-1.0, 1.0}, [&](double side) {
            return free_time(box, aside * side, true) >= 1 &&
                   free_time(box + aside * side, first, true) >= 1;
        });
    }

    static bool holds(const Figure& figure, Vec2 point) {
        int turns = 0;
        for (std::size_t i = 0; figure.closed && i < figure.points.size(); ++i) {
            const Vec2 a = vec(figure.points[i]) - point;
            const Vec2 b = vec(figure.points[(i + 1) % figure.points.size()]) - point;
            const double side = a.x * b.y - a.y * b.x;
            if (a.y <= 0 && b.y > 0 && side > 0) ++turns;
            if (a.y > 0 && b.y <= 0 && side < 0) --turns;
        }
        return turns != 0;
    }

    const std::vector<Figure>& figures_;
    std::vector<Edge> edges_;
};

Box mirror_image(const Box& box) {
    return {-box.right(), box.y, box.w, box.h};
}

bool is_mirror_image(const Motion& a, const Motion& b) {
    const auto mirrored = [](const Contact& c, const Contact& d) {
        return std::abs(c.normal.x + d.normal.x) + std::abs(c.normal.y - d.normal.y) < 1e-12 &&
               c.fraction == d.fraction;
    };
    return a.box == mirror_image(b.box) && a.floor == b.floor && a.wall == b.wall &&
           a.ceiling == b.ceiling && std::ranges::equal(a.contacts, b.contacts, mirrored);
}

class WorldSoak {
public:
    WorldSoak(std::uint64_t seed, SoakReport& report)
        : seed_(seed), random_(seed, static_cast<RandomWorld::Kind>(seed % 3)),
          stored_(without_index(random_.world())), checker_(random_.figures()), report_(report) {}

    /// A box makes several motions in a row, so that most start against something.
    void run_one_box() {
        Trial trial = random_.trial();
        const bool walking = random_.between(0, 1) == 1;
        std::vector<Spot> visited; // Under the present push.
        for (int step = 0; step < 8; ++step) {
            const Box box = random_.box(trial);
            const Vec2 by = RandomWorld::pixels(trial.by);
            const World& world = random_.world();
            const Motion motion = walking ? world.walk(box, by) : world.move(box, by);
            if (const char* fault = check(trial, walking, motion)) note(fault, trial, walking);
            if (motion.embedded) return;
            ++report_.motions;
            report_.contacts += std::ssize(motion.contacts);
            const Spot end = random_.corner_of(motion.box);
            const Vec2 made = vec(end) - vec(trial.corner);
            if (std::ranges::count(visited, end) > 0 && norm(made) > 8)
                note("shakes", trial, walking);
            visited.push_back(trial.corner);
            trial.corner = end;
            const Spot push = trial.by;
            if (!motion.hit()) {
                trial.by = random_.motion_toward_something(trial);
            } else if (random_.between(0, 2) == 0) {
                trial.by = random_.motion();
            }
            if (trial.by != push) visited.clear();
        }
    }

private:
    const char* check(const Trial& trial, bool walking, const Motion& motion) {
        const Box start{vec(trial.corner).x, vec(trial.corner).y, vec(trial.size).x,
                        vec(trial.size).y};
        const Vec2 by = vec(trial.by);
        if (motion.refused) return "refused";
        if (motion.embedded == checker_.is_free(start)) return "wrong about being embedded";
        if (motion.embedded) return nullptr;
        if (!is_same(motion, with_path(trial, walking))) return "differs from the general mover";

        Box box = start;
        for (const detail::Point step : path_) {
            const Vec2 leg = vec({step.x, step.y});
            if (checker_.crosses(box, leg)) return "crosses a solid";
            box = box + leg;
        }
        if (Vec2{box.x, box.y} != vec(random_.corner_of(motion.box)))
            return "the path ends elsewhere";
        if (!checker_.is_free(box)) return "ends inside a solid";
        if (box == start &&
            (walking ? walk_sticks(start, by, motion) : move_sticks(start, by, motion)))
            return "sticks";

        const Box flipped = mirror_image(random_.box(trial));
        const Vec2 back = RandomWorld::pixels({-trial.by.x, trial.by.y});
        const World& other = random_.mirrored();
        if (!is_mirror_image(motion,
                             walking ? other.walk(flipped, back) : other.move(flipped, back)))
            return "differs when mirrored";
        return nullptr;
    }

    [[nodiscard]] bool move_sticks(const Box& start, Vec2 by, const Motion& motion) const {
        if (!motion.hit()) return by != Vec2{};
        // At a corner, the most level face wins even if the other would give a longer slide.
        const Vec2 normal = motion.contacts[0].normal;
        if (std::abs(inner(by, {normal.y, -normal.x})) <= 4) return false;
        return checker_.lost_slide(start, by) > 4;
    }

    /// A walk does not slide, but needs a reason to stand still: a floor under it, or a face ahead.
    [[nodiscard]] bool walk_sticks(const Box& start, Vec2 by, const Motion& motion) const {
        const auto can_step = [&](double dy) {
            return checker_.free_time(start, {by.x > 0 ? 1.0 : -1.0, dy}, true) >= 1;
        };
        if (std::abs(by.x) > 4 && !motion.wall && !motion.ceiling)
            return can_step(-1) || can_step(0) || can_step(1);
        if (by.y < -4) return !motion.wall && !motion.ceiling;
        return by.y > 8 && !motion.floor;
    }

    Motion with_path(const Trial& trial, bool walking) {
        path_.clear();
        Motion motion;
        detail::Scene scene(detail::Access::state(stored_), {});
        detail::Mover(scene, detail::to_rect(random_.box(trial)).value(), {trial.by.x, trial.by.y},
                      default_max_slope, motion, &path_)
            .run(walking ? detail::Gait::walk : detail::Gait::move);
        return motion;
    }

    void note(const char* fault, const Trial& trial, bool walking) {
        if (++report_.faults > 2000) return;
        std::ostringstream text;
        text << (walking ? "walk " : "move ") << fault << ": seed " << seed_ << ", at "
             << trial.corner.x << ' ' << trial.corner.y << ", size " << trial.size.x << ' '
             << trial.size.y << ", by " << trial.by.x << ' ' << trial.by.y;
        report_.first_faults.push_back(text.str());
    }

    std::uint64_t seed_;
    RandomWorld random_;
    World stored_;
    Checker checker_;
    SoakReport& report_;
    std::vector<detail::Point> path_;
};

} // namespace

SoakReport soak(std::uint64_t first_seed, std::int64_t motions) {
    SoakReport report;
    for (std::uint64_t seed = first_seed; report.motions < motions; ++seed) {
        WorldSoak world(seed, report);
        for (int box = 0; box < 100; ++box) world.run_one_box();
    }
    return report;
}

} // namespace ledge::test
