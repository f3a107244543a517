// The time that a check may take before its search begins.
#pragma once

#include <functional>

namespace ledge::detail {

class Allowance {
public:
    Allowance() = default; ///< It never runs out.

    /// `spent` gives the share of all the time that has gone. This is `share` of what is left.
    Allowance(const std::function<double()>& spent, double share) : spent_(spent) {
        const double now = spent ? spent() : 0;
        end_ = now + (1 - now) * share;
    }

    [[nodiscard]] bool has_run_out() const { return spent_ && spent_() >= end_; }

private:
    std::function<double()> spent_;
    double end_ = 1;
};

} // namespace ledge::detail
