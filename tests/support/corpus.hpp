// Real maps, made by other people, are not part of the project. Tests that read them take their
// folder from the environment variable LEDGE_CORPUS.
#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <string>

namespace ledge::test {

/// Empty if LEDGE_CORPUS is unset.
inline std::string corpus_folder() {
    const char* folder = std::getenv("LEDGE_CORPUS");
    return folder ? folder : "";
}

inline std::string corpus_path(const std::string& relative) {
    return corpus_folder() + "/" + relative;
}

} // namespace ledge::test

/// The first line of a test that calls corpus_path.
#define LEDGE_NEEDS_CORPUS()                                                                       \
    if (::ledge::test::corpus_folder().empty())                                                    \
    GTEST_SKIP() << "set LEDGE_CORPUS to the folder of real maps to run this test"
