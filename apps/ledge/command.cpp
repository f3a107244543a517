#include "command.hpp"

namespace ledge::app {

Option map_argument(MapFlags& flags) {
    return {"MAP", "", "A Tiled map or world, an LDtk project, or the name of a built-in level",
            &flags.map, flags.map.empty()};
}

std::vector<Option> with_map_options(std::vector<Option> own, MapFlags& flags) {
    own.insert(
        own.end(),
        {{"--set", "KEY=VALUE", "One setting, over ledge.toml; repeatable", &flags.set},
         {"--solid", "NAME", "This layer is the solid one; repeatable", &flags.solid},
         {"--level", "NAME", "Which level of a project or map of a world", &flags.level},
         {"--project", "FILE", "The Tiled project, if it is not above the map", &flags.project},
         {"--strict", "", "Warnings are errors", &flags.strict}});
    return own;
}

std::vector<Command> commands() {
    return {play_command(),   check_command(), info_command(),   query_command(), run_command(),
            render_command(), new_command(),   export_command(), init_command()};
}

} // namespace ledge::app
