// Where a closer search could find what one has not: near ground and things that the region holds
// and the character has not got to.
#pragma once

#include "base/flat_map.hpp"
#include "check/targets.hpp"

#include <set>

namespace ledge::detail {

/// What has been done to the level: keys taken, doors opened, walls blown up. A place that has been
/// got to at one stage is still in doubt at another.
using Stage = std::uint32_t;

/// For a game in which a timer runs: such a stage is soon over, and gets nowhere far.
inline constexpr Stage any_stage = ~Stage{0};

/// Positions are in a chart's own pixels.
class Doubts {
public:
    /// The targets must outlive it.
    explicit Doubts(const Targets& targets);

    void visit(Stage stage, std::size_t chart, Vec2 feet, bool stands);
    void touch(std::size_t chart, const Box& thing);

    [[nodiscard]] bool covers(Stage stage, std::size_t chart, Vec2 feet);
    [[nodiscard]] bool is_any_missed(Stage stage);
    [[nodiscard]] bool is_any_thing_missed();
    /// From now on, a place that has been got to at any stage is in no doubt.
    void merge_stages() { is_merged_ = true; }
    [[nodiscard]] bool is_merged() const { return is_merged_; }
    /// If not, a closer search would only repeat this one.
    [[nodiscard]] bool covers_any_visit();

private:
    enum Mark : std::uint8_t { passed = 1, stood = 2 };

    /// The first of the targets across a flight from a patch that are yet to be ruled out. One that
    /// has been met stays so.
    struct Cursors {
        std::uint32_t any = 0;      ///< Of floors and things, however high.
        std::uint32_t in_range = 0; ///< Of all kinds.
        std::uint32_t end = 0;
        bool has_begun = false;
    };

    [[nodiscard]] static std::uint64_t key_of(Stage stage, const Patch& patch);
    [[nodiscard]] bool is_marked(Stage stage, const Patch& patch, Mark mark) const;
    [[nodiscard]] bool is_met(Stage stage, const Target& target) const;
    [[nodiscard]] bool covers(Stage stage, const Patch& patch);

    const Targets* targets_;
    FlatMap<std::uint8_t> marks_;
    std::vector<std::pair<Stage, Patch>> visits_;
    std::uint64_t last_visit_ = 0;
    std::set<std::tuple<std::size_t, double, double>> touches_; // By plane and middle.
    std::vector<bool> touched_;                                 // By fact.
    bool is_merged_ = false;
    std::size_t next_thing_ = 0;
    FlatMap<Cursors> near_;           // By stage and patch.
    FlatMap<std::uint32_t> anywhere_; // By stage: the next target.
};

} // namespace ledge::detail
