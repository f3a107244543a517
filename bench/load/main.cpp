// bench_load [--summary]: loads the same maps with Ledge and with libtiled, the library of the
// Tiled editor.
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
#include <string_view>

namespace {

using bench::Encoding;
using bench::Load;

constexpr int rounds = 5;
constexpr int main_side = 2048;

struct Format {
    const char* name;
    Encoding encoding;
};
constexpr std::array formats{Format{"CSV", Encoding::csv}, Format{"zlib", Encoding::zlib},
                             Format{"zstd", Encoding::zstd}, Format{"JSON", Encoding::json}};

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
        times_.add(run.load.milliseconds);
        peak_ = std::max(peak_, run.megabytes);
    }
    [[nodiscard]] const bench::Times& times() const { return times_; }
    [[nodiscard]] double median() const { return times_.median(); }
    [[nodiscard]] double peak() const { return peak_; }

private:
    bench::Times times_;
    double peak_ = 0;
};

void print_series(const Series& series) {
    std::printf(" %.0f ms (%.0f to %.0f), %.0f MB |", series.median(), series.times().least(),
                series.times().most(), series.peak());
}

void compare(const std::filesystem::path& folder, bool summary) {
    if (!summary)
        std::printf("## load\n| Format | File | Ledge | libtiled | Times faster "
                    "|\n|---|--:|--:|--:|--:|\n");
    double least_ratio = 1e9;
    for (const Format& format : formats) {
        const Sample sample(folder, main_side, format.encoding);
        // In a summary, libtiled gets as many turns as fit in about three seconds.
        const int their_rounds = format.encoding == Encoding::json ? 1 : 2;
        Series ours;
        Series theirs;
        for (int round = 0; round < (summary ? 3 : rounds); ++round) {
            ours.add(sample, bench::load_with_ledge);
            if (!summary || round < their_rounds) theirs.add(sample, bench::load_with_libtiled);
        }
        const double ratio = theirs.median() / ours.median();
        least_ratio = std::min(least_ratio, ratio);
        if (summary) continue;
        std::printf("| %s | %.1f MB |", format.name,
                    static_cast<double>(std::filesystem::file_size(sample.path)) / 1e6);
        print_series(ours);
        print_series(theirs);
        std::printf(" %.1f |\n", ratio);
    }
    std::printf("%sload_vs_libtiled %.2f\n", summary ? "" : "\n", least_ratio);
}

void show_growth(const std::filesystem::path& folder) {
    const double idle = in_own_process([] { return Load{}; }).megabytes;
    std::printf("\n## load growth\n| Cells a side |");
    for (const Format& format : formats) std::printf(" %s |", format.name);
    std::printf("\n|--:|--:|--:|--:|--:|\n");
    for (const int side : {512, 1024, 2048, 4096}) {
        std::printf("| %d |", side);
        for (const Format& format : formats) {
            const Sample sample(folder, side, format.encoding);
            Series ours;
            for (int round = 0; round < 3; ++round) ours.add(sample, bench::load_with_ledge);
            const double millions = 3.0 * side * side / 1e6;
            std::printf(" %.0f ns, %.1f B |", ours.median() / millions,
                        (ours.peak() - idle) / millions);
        }
        std::printf("\n");
    }
    std::printf("\n");
}

} // namespace

int main(int argc, char** argv) {
    const bool summary = argc > 1 && std::string_view(argv[1]) == "--summary";
    std::error_code ignored;
    std::string folder = std::filesystem::temp_directory_path(ignored) / "ledge-bench-XXXXXX";
    int status = 0;
    try {
        if (!mkdtemp(folder.data())) throw std::runtime_error("cannot make a temporary folder");
        std::setvbuf(stdout, nullptr, _IOLBF, 0);
        compare(folder, summary);
        if (!summary) show_growth(folder);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "bench_load: %s\n", error.what());
        status = 1;
    }
    std::filesystem::remove_all(folder, ignored);
    return status;
}
