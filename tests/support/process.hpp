// Runs another program, with no shell in between. POSIX only.
#pragma once

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace ledge::test {

inline bool is_installed(const std::string& program) {
    const char* path = std::getenv("PATH");
    std::istringstream folders(path ? path : "");
    for (std::string folder; std::getline(folders, folder, ':');) {
        if (access(folder.append("/").append(program).c_str(), X_OK) == 0) return true;
    }
    return false;
}

/// One that is still running at the end of the scope is terminated.
class Process {
public:
    /// `environment` has "NAME=value" to set a variable, and "NAME" to unset one.
    explicit Process(std::vector<std::string> command, std::vector<std::string> environment = {}) {
        std::vector<char*> arguments;
        arguments.reserve(command.size() + 1);
        for (std::string& word : command) arguments.push_back(word.data());
        arguments.push_back(nullptr);
        std::array<int, 2> ends{};
        if (pipe(ends.data()) != 0) throw std::runtime_error("cannot make a pipe");
        for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
        id_ = fork();
        if (id_ < 0) throw std::runtime_error("cannot start " + command.front());
        if (id_ == 0) {
#ifdef __linux__
            // If the test crashes, nothing is left behind.
            prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
            for (std::string& entry : environment) {
                if (entry.find('=') == std::string::npos) {
                    unsetenv(entry.c_str());
                } else {
                    putenv(entry.data());
                }
            }
            dup2(ends[1], STDOUT_FILENO);
            execvp(arguments[0], arguments.data());
            _exit(127);
        }
        close(ends[1]);
        output_ = ends[0];
    }

    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    ~Process() {
        close(output_);
        if (id_ <= 0) return;
        kill(id_, SIGTERM);
        waitpid(id_, nullptr, 0);
    }

    /// Waits for the next line of its standard output. Nothing once that has ended.
    [[nodiscard]] std::optional<std::string> read_line() const {
        std::string line;
        for (char c = 0; read(output_, &c, 1) == 1; line += c) {
            if (c == '\n') return line;
        }
        return std::nullopt;
    }

    /// Drops the rest of its output. Returns its exit status, or -1 if a signal ended it.
    int wait() {
        while (read_line()) {
        }
        int status = 0;
        waitpid(id_, &status, 0);
        id_ = 0;
        return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }

private:
    pid_t id_ = 0;
    int output_ = -1;
};

} // namespace ledge::test
