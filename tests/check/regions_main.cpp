// Plays many more random worlds than the tests do, to see that nothing leaves its region.
//
//     regions [WORLDS [FIRST_SEED]]
#include "check/staying_in.hpp"

#include <exception>
#include <iostream>

int main(int count, char** arguments) {
    try {
        const std::vector<std::string> words(arguments, arguments + count);
        const std::uint64_t worlds = words.size() > 1 ? std::stoull(words[1]) : 1000;
        const std::uint64_t first = words.size() > 2 ? std::stoull(words[2]) : 0;
        int failed = 0;
        for (std::uint64_t seed = first; seed < first + worlds; ++seed) {
            const std::string faults = ledge::test::escapes_with(seed, 20'000);
            std::cout << faults << std::flush;
            failed += faults.empty() ? 0 : 1;
        }
        std::cout << failed << " of " << worlds << " seeds failed\n";
        return failed == 0 ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
