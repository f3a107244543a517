// Run by the build: writes the man page and the completions into the current folder.
#include "../ledge/write_file.hpp"
#include "manual.hpp"

#include <exception>

int main() {
    using namespace ledge::app;
    try {
        const std::vector<Command> all = commands();
        for (const auto& [name, text] : {std::pair{"ledge.1", man_page(all)},
                                         {"ledge.bash", bash_completion(all)},
                                         {"ledge.zsh", zsh_completion(all)},
                                         {"ledge.fish", fish_completion(all)}}) {
            if (const auto error = write_file(name, text)) return static_cast<int>(fail(*error));
        }
    } catch (const std::exception& error) {
        return static_cast<int>(fail({.message = error.what()}));
    }
}
