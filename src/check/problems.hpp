// What the parts of the linter share.
#pragma once

#include "check/allowance.hpp"

#include <ledge/check/lint.hpp>

#include <map>
#include <string_view>

namespace ledge::detail {

/// `object "door" in layer "Things"`, or `tile 4 in layer "Ground"`.
[[nodiscard]] std::string describe(const Origin& origin);

class Problems {
public:
    Problems(const Level& checked, Allowance time) : level(checked), time_(std::move(time)) {}

    /// Says "<origin> at <x>, <y> <fault>".
    void add(std::string_view code, Severity severity, const Origin& origin, Vec2 at,
             const std::string& fault);
    /// Of each kind, it keeps no more than anyone would read.
    void add(Problem problem);

    /// If so, the problems say that there may be more.
    [[nodiscard]] bool is_out_of_time();

    [[nodiscard]] std::vector<Problem> in_order() const;

    const Level& level;

private:
    Allowance time_;
    bool out_of_time_ = false;
    std::vector<Problem> all_;
    std::map<std::string, std::size_t> counts_;
};

/// One object, or the first of a layer's cells of one kind.
struct Sample {
    Origin origin;
    Box box;
};

[[nodiscard]] std::vector<Sample> samples_of(const Level& level);

/// As `lint_level`, for as long as `time` lasts.
[[nodiscard]] std::vector<Problem> lint_within(const Level& level, const Allowance& time);

void lint_warnings(Problems& problems, std::span<const Sample> samples);
void lint_names(Problems& problems, std::span<const Sample> samples);
void lint_enclosure(Problems& problems);
void lint_locks(Problems& problems);
void lint_seams(Problems& problems);

} // namespace ledge::detail
