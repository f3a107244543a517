// `ledge render`: the whole map as a PNG.
#include "command.hpp"
#include "guard.hpp"
#include "write_file.hpp"

#include <ledge/draw/raster.hpp>

namespace ledge::app {
namespace {

struct RenderFlags {
    MapFlags map;
    std::string output;
    bool collision = false;
    bool no_outlines = false;
};

Exit render(const RenderFlags& flags) {
    const Result<Level> level = load(flags.map);
    if (!level) return fail(level.error());
    if (const auto refusal = guard_outputs({flags.output}, flags.map)) return fail(*refusal);
    const Result<RenderedMap> picture =
        render_map(level->map(), {.outlines = !flags.no_outlines,
                                  .collision = flags.collision ? &level->world : nullptr});
    if (!picture) return fail(picture.error());

    // Guesses about the ground matter only if it is shown.
    std::vector<Diagnostic> warnings =
        flags.collision ? level->report().warnings : level->map().warnings;
    warnings.insert(warnings.end(), picture->warnings.begin(), picture->warnings.end());
    if (!report_warnings(warnings, flags.map.strict)) return Exit::bad_input;

    const Result<std::string> png = encode_png(picture->image);
    if (!png) return fail({flags.output, 0, png.error().message});
    if (const auto problem = write_file(flags.output, *png)) return fail(*problem);
    return Exit::done;
}

} // namespace

Command render_command() {
    const auto flags = std::make_shared<RenderFlags>();
    return {
        "render", "Draw the whole map to a PNG",
        with_map_options(
            {map_argument(flags->map),
             {"-o,--output", "FILE.png", "The picture to write", &flags->output, true},
             {"--collision", "", "Lay the shapes over it, coloured by role", &flags->collision},
             {"--no-outlines", "", "Leave out objects that have no picture", &flags->no_outlines}},
            flags->map),
        [flags] { return render(*flags); }};
}

} // namespace ledge::app
