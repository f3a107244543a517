// Exact motion along one axis through one tick. Integrating exactly is what makes a run and a jump
// the same at any tick rate.
#pragma once

#include <algorithm>
#include <cmath>

namespace ledge::detail {

class Glide {
public:
    Glide(double speed, double seconds) : speed_(speed), left_(seconds) {}

    /// Changes the speed at `rate`, in px/s², until it is `target` or the tick is over.
    void approach(double target, double rate) {
        const double change = target - speed_;
        if (change == 0 || left_ == 0) return;
        const bool arrives = std::abs(change) <= rate * left_;
        const double time = arrives ? std::min(std::abs(change) / rate, left_) : left_;
        const double next = arrives ? target : speed_ + std::copysign(rate * left_, change);
        distance_ += (speed_ + next) / 2 * time;
        speed_ = next;
        left_ -= time;
    }

    [[nodiscard]] double speed() const { return speed_; }

    /// Over the whole tick, if the speed stays as it is now.
    [[nodiscard]] double distance() const { return distance_ + speed_ * left_; }

private:
    double speed_;
    double left_;
    double distance_ = 0;
};

} // namespace ledge::detail
