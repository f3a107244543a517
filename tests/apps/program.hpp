// Runs the program as a script would, in a folder that has the map a.tmx.
#pragma once

#include "support/process.hpp"
#include "support/sketch.hpp"
#include "support/temp_folder.hpp"

#include <ledge/image/image.hpp>

#include <gmock/gmock.h>

namespace ledge::test {

struct Outcome {
    int status = 0;
    std::vector<std::string> lines;
    std::string errors;

    [[nodiscard]] std::string text() const {
        std::string all;
        for (const std::string& line : lines) all += line + "\n";
        return all;
    }
};

class Program : public testing::Test {
protected:
    Program() {
        folder.write("tiles.png", *encode_png(Image(144, 16, white_color)));
        Sketch map;
        map.tile(2, "type='one_way'").layer("Ground", {"....", "...2", "....", "....", "###."});
        folder.write("a.tmx", map.player(24, 64).tmx());
    }

    /// In the folder, reading its file "input".
    [[nodiscard]] std::vector<std::string>
    command(const std::vector<std::string>& arguments) const {
        std::vector<std::string> words{"sh", "-c", R"(cd "$0" && exec "$@" <input 2>errors)",
                                       folder.path(), LEDGE_EXECUTABLE};
        words.insert(words.end(), arguments.begin(), arguments.end());
        return words;
    }

    [[nodiscard]] Outcome ledge(const std::vector<std::string>& arguments,
                                const std::string& input = "") const {
        folder.write("input", input);
        Process process(command(arguments), {"DISPLAY"});
        Outcome outcome;
        while (const auto line = process.read_line()) outcome.lines.push_back(*line);
        outcome.status = process.wait();
        outcome.errors = read_file(folder.path("errors"));
        return outcome;
    }

    TempFolder folder;
};

} // namespace ledge::test
