// A context for a test.
#pragma once

#include <ledge/ledge.h>

#include <gmock/gmock.h>

#include <memory>
#include <string>

namespace ledge::test {

class CInterface : public testing::Test {
protected:
    ledge_world load(const std::string& path) {
        ledge_world level{};
        EXPECT_EQ(ledge_level_load(c, {}, (LEDGE_SOURCE_DIR "/" + path).c_str(), "", "", &level),
                  LEDGE_OK)
            << ledge_message(c);
        return level;
    }

    ledge_world game_of(const std::string& path) {
        ledge_world game{};
        EXPECT_EQ(ledge_game_create(c, load(path), &game), LEDGE_OK);
        return game;
    }

    std::unique_ptr<ledge_context, decltype(&ledge_context_destroy)> owner{ledge_context_create(),
                                                                           &ledge_context_destroy};
    ledge_context* c = owner.get();
};

} // namespace ledge::test
