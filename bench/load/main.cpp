// Loads the same maps with Ledge and with libtiled, the library of the Tiled editor.
//
// Each load has a process of its own, so that its peak memory is its own and no allocator is warm.
// The two take turns, and each must give back exactly the cells that were written.
#include "bench.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <functional>
#include <stdexcept>
#include <vector>

namespace {

using bench::Encoding;
using bench::Load;

constexpr int rounds = 5;
constexpr int main_side = 2048;

struct Format {
    const char* name;
    Encoding encoding;
};
constexpr std::array formats{Format{"csv", Encoding::csv}, Format{"zlib", Encoding::zlib},
                             Format{"zstd", Encoding::zstd}, Format{"json", Encoding::json}};

struct Run {
    Load load;
    double megabytes = 0;
};

Run in_own_process(const std::function<Load()>& work) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw std::runtime_error("cannot make a pipe");
    const pid_t child = fork();
    if (child == 0) {
        const Load load = work();
        _exit(write(ends[1], &load, sizeof load) == sizeof load ? 0 : 1);
    }
    close(ends[1]);
    Run run;
    const bool answered = read(ends[0], &run.load, sizeof run.load) == sizeof run.load;
    close(ends[0]);
    rusage usage{};
    if (child < 0 || wait4(child, nullptr, 0, &usage) != child || !answered)
        throw std::runtime_error("a child process failed");
    run.megabytes = static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
    return run;
}

struct Sample {
    std::string path;
    std::uint64_t checksum = 0;

    Sample(const std::filesystem::path& folder, int side, Encoding encoding)
        : path(folder / (encoding == Encoding::json ? "sample.json" : "sample.tmx")),
          checksum(in_own_process([&] {
                       return Load{0, bench::write_sample(path, side, encoding)};
                   }).load.checksum) {}
};

class Series {
public:
    void add(const Sample& sample, Load (*load)(const std::string&)) {
        const Run run = in_own_process([&] { return load(sample.path); });
        if (run.load.checksum != sample.checksum)
            throw std::runtime_error("a load gave the wrong cells");
        times_.insert(std::ranges::upper_bound(times_, run.load.milliseconds),
                      run.load.milliseconds);
        peak_ = std::max(peak_, run.megabytes);
    }
    [[nodiscard]] double median() const { return times_[times_.size() / 2]; }
    [[nodiscard]] double peak() const { return peak_; }

private:
    std::vector<double> times_;
    double peak_ = 0;
};

void compare(const std::filesystem::path& folder) {
    std::printf("%d x %d cells, three layers: median of %d loads, and the process's peak memory\n",
                main_side, main_side, rounds);
    std::printf("format  file MB  Ledge ms      MB  libtiled ms      MB   ratio\n");
    double least_ratio = 1e9;
    double most_memory = 0;
    for (const Format& format : formats) {
        const Sample sample(folder, main_side, format.encoding);
        Series ours;
        Series theirs;
        for (int round = 0; round < rounds; ++round) {
            ours.add(sample, bench::load_with_ledge);
            theirs.add(sample, bench::load_with_libtiled);
        }
        const double ratio = theirs.median() / ours.median();
        std::printf("%-6s %8.1f %9.1f %7.0f %12.1f %7.0f %7.1f\n", format.name,
                    static_cast<double>(std::filesystem::file_size(sample.path)) / 1e6,
                    ours.median(), ours.peak(), theirs.median(), theirs.peak(), ratio);
        least_ratio = std::min(least_ratio, ratio);
        most_memory = std::max(most_memory, ours.peak());
    }
    std::printf("load_vs_libtiled %.1f\nload_peak_mb %.0f\n", least_ratio, most_memory);
}

void show_growth(const std::filesystem::path& folder) {
    const double idle = in_own_process([] { return Load{}; }).megabytes;
    std::printf(
        "\nLedge as the map grows: ns and bytes a cell, less the idle process's %.0f MB\n  side",
        idle);
    for (const Format& format : formats) std::printf(" %8s ns  bytes", format.name);
    for (const int side : {512, 1024, 2048, 4096}) {
        std::printf("\n%6d", side);
        for (const Format& format : formats) {
            const Sample sample(folder, side, format.encoding);
            Series ours;
            for (int round = 0; round < rounds; ++round) ours.add(sample, bench::load_with_ledge);
            const double millions = 3.0 * side * side / 1e6;
            std::printf(" %11.1f %6.1f", ours.median() / millions, (ours.peak() - idle) / millions);
        }
    }
    std::printf("\n");
}

} // namespace

int main() {
    std::error_code ignored;
    std::string folder = std::filesystem::temp_directory_path(ignored) / "ledge-bench-XXXXXX";
    int status = 0;
    try {
        if (!mkdtemp(folder.data())) throw std::runtime_error("cannot make a temporary folder");
        std::setvbuf(stdout, nullptr, _IOLBF, 0);
        compare(folder);
        show_growth(folder);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "bench_load: %s\n", error.what());
        status = 1;
    }
    std::filesystem::remove_all(folder, ignored);
    return status;
}
