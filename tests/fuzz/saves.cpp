// Loads the input as a save, with its checksum put right, and plays on from whatever loads.
// With --seeds=FOLDER, it first writes saves from a random play of each level there.
#include "require.hpp"

#include <ledge/game/game.hpp>

#include <fstream>
#include <span>

namespace {

using namespace ledge;

constexpr std::size_t checksum_size = 8;

const std::vector<Game>& starts() {
    static const std::vector<Game> games = [] {
        std::vector<Game> all;
        for (const char* level :
             {"assets/mine/mine.world", "tests/release/files/chasers.tmx",
              "tests/release/files/bombs.tmx", "tests/release/files/portals.tmx",
              "tests/release/files/top/maze.tmx"})
            all.emplace_back(*load_level(std::string(LEDGE_SOURCE_DIR "/") + level));
        return all;
    }();
    return games;
}

GameInput input_at(std::int64_t tick) {
    const std::uint64_t bits = Hash().add(tick / 20).value();
    return {(bits & 7U) == 0, (bits & 3U) != 0, (bits & 24U) == 0, (bits & 96U) == 0,
            (bits & 128U) == 0};
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's names
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    for (const std::string_view argument : std::span(*argv, static_cast<std::size_t>(*argc))) {
        if (!argument.starts_with("--seeds=")) continue;
        int count = 0;
        for (Game game : starts()) {
            for (std::int64_t tick = 0; tick < 1500; ++tick) {
                if (tick % 150 == 0) {
                    std::ofstream(std::string(argument.substr(8)) + "/" + std::to_string(++count),
                                  std::ios::binary)
                        << save_state(game);
                }
                game.step(input_at(tick));
            }
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    detail::ArchiveJob job{.written =
                               std::string(data, data + size - std::min(size, checksum_size))};
    const std::string bytes = job.finish_saving();
    const Result<Level> reread =
        load_level(LEDGE_SOURCE_DIR "/tests/release/files/objects.tmx", {.saved = bytes});
    require(reread || !reread.error().message.empty(), "a reading is refused with a cause");
    for (Game game : starts()) {
        const std::uint64_t before = hash_state(game);
        if (const std::optional<Diagnostic> error = load_state(bytes, game)) {
            require(!error->message.empty(), "a message has a cause");
            require(hash_state(game) == before, "a refusal changes nothing");
            continue;
        }
        for (std::int64_t tick = 0; tick < 40; ++tick) game.step(input_at(5 * tick));
        require(game.looks().things.size() < 1'000'000 && game.progress_key() != 0,
                "it can be shown");
        require(!save_state(game).empty(), "it can be saved again");
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
