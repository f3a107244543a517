// How all the benchmarks tell the time.
#pragma once

#include <algorithm>
#include <ctime>
#include <vector>

namespace bench {

/// This thread's time on the processor, the kernel's share included: the elapsed time, less what
/// other programs take.
class Stopwatch {
public:
    [[nodiscard]] double nanoseconds() const { return now() - start_; }

private:
    static double now() {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return static_cast<double>(time.tv_sec) * 1e9 + static_cast<double>(time.tv_nsec);
    }

    double start_ = now();
};

/// The times of several rounds.
class Times {
public:
    void add(double time) { sorted_.insert(std::ranges::upper_bound(sorted_, time), time); }

    /// Times some work that does `count` things.
    template <class Work>
    void measure(double count, const Work& work) {
        const Stopwatch stopwatch;
        work();
        add(stopwatch.nanoseconds() / count);
    }

    [[nodiscard]] double least() const { return sorted_.front(); }
    [[nodiscard]] double most() const { return sorted_.back(); }
    [[nodiscard]] double median() const {
        return (sorted_[(sorted_.size() - 1) / 2] + sorted_[sorted_.size() / 2]) / 2;
    }

private:
    std::vector<double> sorted_;
};

} // namespace bench
