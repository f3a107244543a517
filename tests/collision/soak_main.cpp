// soak [MOTIONS [FIRST_SEED]]: exits with 1 if any motion broke a promise.
#include "collision/soak.hpp"

#include <cstdlib>
#include <iostream>

int main(int argc, char** argv) {
    const std::int64_t motions = argc > 1 ? std::strtoll(argv[1], nullptr, 10) : 1'000'000;
    const std::uint64_t seed = argc > 2 ? std::strtoull(argv[2], nullptr, 10) : 1;
    bool passed = true;
    for (const auto run : {ledge::test::soak, ledge::test::soak_shortcuts}) {
        const ledge::test::SoakReport report = run(seed, motions);
        for (const std::string& fault : report.first_faults) std::cout << fault << '\n';
        std::cout << report.motions << " motions, " << report.contacts << " contacts, "
                  << report.faults << " faults\n";
        passed = passed && report.faults == 0 && report.motions > 0;
    }
    return passed ? 0 : 1;
}
