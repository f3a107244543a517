// The usual home-made mover, made as tight as we can: floats, a byte for each tile, a tile size
// that is known when compiling, no bounds checks, and three points on the leading edge, in x and
// then y. It is inexact: its path is not the straight line, and it tunnels at over a tile a tick.
#include "runners.hpp"

#include <algorithm>
#include <cmath>

namespace bench {
namespace {

class ProbeRunners : public Runners {
public:
    explicit ProbeRunners(const Scene& scene)
        : columns_(scene.kind.columns),
          tiles_(static_cast<std::size_t>(columns_) * headroom, empty) {
        tiles_.insert(tiles_.end(), scene.tiles.begin(), scene.tiles.end());
        for (const Start& start : scene.starts) {
            const ledge::Vec2 by = start.velocity * tick_seconds;
            runners_.push_back({single(start.box.x), single(start.box.y + headroom * cell_size),
                                single(by.x), single(by.y), start.mind});
        }
    }

    void tick() override {
        const float pull = single(gravity * tick_seconds * tick_seconds);
        const Tile* tiles = tiles_.data();
        const std::ptrdiff_t columns = columns_;
        for (Runner& r : runners_) {
            float x = r.x + r.dx;
            const std::ptrdiff_t column = cell(x + std::copysign(width / 2, r.dx) + width / 2);
            if ((tiles[cell(r.y) * columns + column] |
                 tiles[cell(r.y + height / 2) * columns + column] |
                 tiles[cell(r.y + height - inset) * columns + column]) != 0) [[unlikely]] {
                x = r.dx > 0 ? edge(column) - width : edge(column + 1);
                r.dx = -r.dx;
            }
            float y = r.y + r.dy;
            float dy = r.dy;
            const std::ptrdiff_t row = cell(y + std::copysign(height / 2, dy) + height / 2);
            const Tile* line = tiles + row * columns;
            r.grounded = false;
            if ((line[cell(x)] | line[cell(x + width / 2)] | line[cell(x + width - inset)]) != 0) {
                r.grounded = dy >= 0;
                y = r.grounded ? edge(row) - height : edge(row + 1);
                dy = r.mind.jumps(r.grounded) ? single(-jump_speed * tick_seconds) : 0;
            }
            r.x = x;
            r.y = y;
            r.dy = std::min(dy + pull, single(top_fall_speed * tick_seconds));
        }
    }

    [[nodiscard]] std::vector<Sample> sample() const override {
        std::vector<Sample> samples;
        samples.reserve(runners_.size());
        for (const Runner& r : runners_) {
            const ledge::Box box{r.x, r.y - headroom * cell_size, width, height};
            samples.push_back(
                {{box, ledge::Vec2{r.dx, r.dy} * (1 / tick_seconds), r.mind}, r.grounded});
        }
        return samples;
    }

private:
    struct Runner {
        float x, y, dx, dy;
        Mind mind;
        bool grounded = false;
    };

    static constexpr int headroom = 16; // Empty rows, for jumps above the map.
    static constexpr auto width = static_cast<float>(body_size.x);
    static constexpr auto height = static_cast<float>(body_size.y);
    static constexpr float inset = 1.0F / 64;

    static constexpr float single(double value) { return static_cast<float>(value); }
    static std::ptrdiff_t cell(float pixels) { return static_cast<std::ptrdiff_t>(pixels) >> 4; }
    static float edge(std::ptrdiff_t index) { return static_cast<float>(index * 16); }
    static_assert(cell_size == 16);

    int columns_;
    std::vector<Tile> tiles_;
    std::vector<Runner> runners_;
};

} // namespace

std::unique_ptr<Runners> probe_runners(const Scene& scene) {
    return std::make_unique<ProbeRunners>(scene);
}

} // namespace bench
