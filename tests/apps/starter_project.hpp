// A folder in which to run the program, and to make projects with `ledge new`.
#pragma once

#include "support/process.hpp"
#include "support/temp_folder.hpp"

namespace ledge::test {

struct Printed {
    int status = 0;
    std::string text; ///< Standard output and standard error.
};

[[nodiscard]] inline Printed run_ledge_in(const TempFolder& folder,
                                          const std::vector<std::string>& arguments) {
    std::vector<std::string> words{"sh", "-c", R"(cd "$0" && exec "$@" 2>&1)", folder.path(),
                                   LEDGE_EXECUTABLE};
    words.insert(words.end(), arguments.begin(), arguments.end());
    Process process(words);
    Printed printed;
    while (const auto line = process.read_line()) printed.text += *line + "\n";
    printed.status = process.wait();
    return printed;
}

} // namespace ledge::test
