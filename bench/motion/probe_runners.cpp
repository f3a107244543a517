// The usual home-made mover, made as tight as we can: floats that count tiles, a byte for each
// tile, no bounds checks, and three points on the leading edge, in x and then y. It is inexact: its
// path is not the straight line, it tunnels at over a tile a tick, and to it a cell is full if the
// cell's middle is solid.
#include "runners.hpp"

#include <algorithm>
#include <cmath>

namespace bench {
namespace {

class ProbeRunners : public Runners {
public:
    explicit ProbeRunners(const Scene& scene)
        : tile_(scene.tile), width_(tiles(scene.hero.width)), height_(tiles(scene.hero.height)),
          pull_(tiles(scene.gravity() * tick_seconds * tick_seconds)),
          jump_(tiles(scene.jump_speed() * tick_seconds)),
          fall_(tiles(scene.hero.max_fall_speed * tick_seconds)) {
        // A border of cells stands in for bounds checks. A body goes home from halfway into it.
        const float step = jump_ + fall_ + tiles(2 * scene.hero.run_speed * tick_seconds);
        half_border_ = std::ceil(tiles(scene.hero.jump_height) + width_ + height_ + step + 2);
        origin_ = ledge::Vec2{scene.bounds.x, scene.bounds.y} -
                  ledge::Vec2{tile_, tile_} * (2 * half_border_);
        right_ = tiles(scene.bounds.right() - origin_.x) + half_border_;
        bottom_ = tiles(scene.bounds.bottom() - origin_.y);
        columns_ = cell(right_ + half_border_);
        for (std::ptrdiff_t row = 0; row < cell(bottom_ + half_border_); ++row) {
            for (std::ptrdiff_t column = 0; column < columns_; ++column) {
                const ledge::Vec2 middle{edge(column) + 0.5, edge(row) + 0.5};
                cells_.push_back(scene.world.part_at(origin_ + middle * tile_) ? full : empty);
            }
        }
        for (const Start& start : scene.starts) {
            const ledge::Vec2 by = start.velocity * tick_seconds;
            runners_.push_back({tiles(start.box.x - origin_.x), tiles(start.box.y - origin_.y),
                                tiles(by.x), tiles(by.y), start.mind});
        }
        for (const ledge::Box& home : scene.homes)
            homes_.emplace_back(tiles(home.x - origin_.x), tiles(home.y - origin_.y));
    }

    void tick() override {
        move_all();
        for (std::size_t i = 0; i < homes_.size(); ++i) {
            Runner& r = runners_[i];
            if (r.y > bottom_ || std::min(r.x, r.y) < half_border_ || r.x > right_) [[unlikely]]
                std::tie(r.x, r.y) = homes_[i];
        }
    }

    [[nodiscard]] std::vector<Sample> sample() const override {
        std::vector<Sample> samples;
        samples.reserve(runners_.size());
        for (const Runner& r : runners_) {
            const ledge::Box box{r.x * tile_, r.y * tile_, width_ * tile_, height_ * tile_};
            samples.push_back(
                {{box + origin_, ledge::Vec2{r.dx, r.dy} * (tile_ / tick_seconds), r.mind},
                 r.grounded});
        }
        return samples;
    }

private:
    struct Runner {
        float x, y, dx, dy;
        Mind mind;
        bool grounded = false;
    };

    void move_all() {
        constexpr float inset = 1.0F / 1024;
        const Tile* cells = cells_.data();
        const std::ptrdiff_t columns = columns_;
        const float width = width_;
        const float height = height_;
        const float pull = pull_;
        const float fall = fall_;
        for (Runner& r : runners_) {
            float x = r.x + r.dx;
            const std::ptrdiff_t column = cell(x + std::copysign(width / 2, r.dx) + width / 2);
            if ((cells[cell(r.y) * columns + column] |
                 cells[cell(r.y + height / 2) * columns + column] |
                 cells[cell(r.y + (height - inset)) * columns + column]) != 0) [[unlikely]] {
                x = r.dx > 0 ? edge(column) - width : edge(column + 1);
                r.dx = -r.dx;
            }
            float y = r.y + r.dy;
            float dy = r.dy;
            const std::ptrdiff_t row = cell(y + std::copysign(height / 2, dy) + height / 2);
            const Tile* line = cells + row * columns;
            r.grounded = false;
            if ((line[cell(x)] | line[cell(x + width / 2)] | line[cell(x + (width - inset))]) !=
                0) {
                r.grounded = dy >= 0;
                y = r.grounded ? edge(row) - height : edge(row + 1);
                dy = r.mind.jumps(r.grounded) ? -jump_ : 0;
            }
            r.x = x;
            r.y = y;
            r.dy = std::min(dy + pull, fall);
        }
    }

    [[nodiscard]] float tiles(double pixels) const { return static_cast<float>(pixels / tile_); }
    static std::ptrdiff_t cell(float at) { return static_cast<std::ptrdiff_t>(at); }
    static float edge(std::ptrdiff_t index) { return static_cast<float>(index); }

    double tile_;
    float width_, height_;
    float pull_, jump_, fall_; // For a tick.
    float half_border_, right_, bottom_;
    ledge::Vec2 origin_; // Of the first cell, in pixels.
    std::ptrdiff_t columns_;
    std::vector<Tile> cells_;
    std::vector<Runner> runners_;
    std::vector<std::pair<float, float>> homes_;
};

} // namespace

std::unique_ptr<Runners> probe_runners(const Scene& scene) {
    return std::make_unique<ProbeRunners>(scene);
}

} // namespace bench
