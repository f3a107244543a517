// Ledge and its peers on the same scenes, taking turns in one run. Exits with 1 if an engine did
// not do the work.
#include "sections.hpp"

#include <cstdio>
#include <exception>

int main(int argc, char** argv) {
    try {
        const auto word = [&](int i) { return std::string(i < argc ? argv[i] : ""); };
        const bench::Choice choice = word(2) == "--summary"
                                         ? bench::Choice{.summary = true}
                                         : bench::Choice{.scene = word(2), .engine = word(3)};
        if (word(1) == "levels" && argc <= 4) return bench::race_on_levels(choice) ? 0 : 1;
        if (word(1) == "grid" && argc <= 4) return bench::race_on_bare_grid(choice) ? 0 : 1;
        std::fputs("usage: bench_motion levels [--summary | MAP [ENGINE]]\n"
                   "       bench_motion grid [--summary | SCENE [ENGINE]]\n",
                   stderr);
        return 2;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "bench_motion: %s\n", error.what());
        return 1;
    }
}
