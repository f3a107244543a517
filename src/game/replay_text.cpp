// Reads and writes version 1 of a replay's text. docs/replays.md describes it.
#include "game/replay_data.hpp"
#include "game/script_text.hpp"
#include "level/settings/setting_keys.hpp"
#include "map/text.hpp"

#include <fmt/format.h>

#include <charconv>

namespace ledge::detail {
namespace {

std::optional<std::uint64_t> read_hex(std::string_view word) {
    const std::string digits(word);
    const char* end = digits.data() + digits.size();
    std::uint64_t value = 0;
    const auto [stop, error] = std::from_chars(digits.data(), end, value, 16);
    if (digits.size() != 16 || error != std::errc{} || stop != end) return std::nullopt;
    return value;
}

/// Goes through the parts in their order. The first fault ends all reading.
class ReplayReader {
public:
    ReplayReader(std::string_view text, ReplayData& data) : lines_(text), data_(data) { advance(); }

    [[nodiscard]] bool at(std::string_view word) const { return !error_ && word_ == word; }

    std::optional<Diagnostic> read() {
        read_versions();
        if (expect("level")) read_level();
        while (!error_ && !word_.empty() && is_digit(word_.front())) read_input();
        while (at("hash")) read_hash();
        if (expect("end")) read_end();
        return error_;
    }

private:
    /// Goes on to the next line. This one must have been used up.
    void advance() {
        if (const std::string_view more = take_word(rest_); !more.empty())
            fail("this line should end before " + quote(more));
        const std::optional<TextLine> line = lines_.next();
        if (line) line_ = *line;
        rest_ = line ? line->text : "";
        word_ = take_word(rest_);
    }

    void fail(const Objection& cause) {
        if (cause && !error_) error_ = Diagnostic{data_.file, line_.number, *cause};
    }

    bool expect(std::string_view word) {
        if (word_.empty()) fail("the replay is cut short: its last line should start with \"end\"");
        if (word_ != word) fail(fmt::format("expected \"{}\" here, not {}", word, quote(word_)));
        return !error_;
    }

    std::int64_t take_count(std::string_view what) {
        const std::string_view word = take_word(rest_);
        const std::optional<std::int64_t> count = read_count(word);
        if (!count) fail(fmt::format("{} must be a whole number, not {}", what, quote(word)));
        return count.value_or(0);
    }

    std::uint64_t take_hex(std::string_view what) {
        const std::string_view word = take_word(rest_);
        const std::optional<std::uint64_t> value = read_hex(word);
        if (!value) fail(fmt::format("{} must be 16 hex digits, not {}", what, quote(word)));
        return value.value_or(0);
    }

    void read_versions() {
        if (take_word(rest_) != "replay") fail("a replay starts with \"ledge replay 1\"");
        if (const std::int64_t version = take_count("the format's version");
            version != replay_version) {
            fail(fmt::format("this Ledge reads replays of version {}, not {}", replay_version,
                             version));
        }
        advance();
        if (!expect("simulation")) return;
        const std::int64_t simulation = take_count("the simulation's version");
        if (simulation > simulation_version) {
            fail(fmt::format("it was recorded with simulation version {}, and this Ledge has {}; "
                             "use a newer Ledge",
                             simulation, simulation_version));
        }
        data_.simulation = static_cast<int>(std::min<std::int64_t>(simulation, simulation_version));
        advance();
    }

    void read_level() {
        ReplayLevel& level =
            data_.level.emplace(ReplayLevel{.settings = {.rules = {}}, .line = line_.number});
        level.fingerprint = take_hex("a map's fingerprint");
        fail(read_string(std::exchange(rest_, ""), level.name));
        advance();
        expect("set");
        for (; at("set"); advance()) fail(read_play_key(std::exchange(rest_, ""), level.settings));
        for (; at("rule"); advance())
            fail(read_rules(std::exchange(rest_, ""), level.settings.rules));
    }

    void read_input() {
        const Result<ScriptRun> run = read_run(line_.text);
        if (!run) return fail(run.error().message);
        data_.add(*run);
        rest_ = "";
        advance();
    }

    [[nodiscard]] std::int64_t next_hash_tick() const {
        return (std::ssize(data_.hashes) + 1) * ticks_between_hashes;
    }

    void read_hash() {
        const std::int64_t tick = take_count("a hash's tick");
        if (tick != next_hash_tick()) {
            fail(fmt::format("expected the hash of tick {} here, not of tick {}", next_hash_tick(),
                             tick));
        }
        data_.hashes.push_back({take_hex("a hash"), line_.number});
        advance();
    }

    void read_end() {
        const std::int64_t tick = take_count("the last tick");
        data_.last_hash = {take_hex("a hash"), line_.number};
        if (tick != data_.ticks()) {
            fail(fmt::format("the replay ends at tick {}, but its input adds up to {} ticks", tick,
                             data_.ticks()));
        }
        if (next_hash_tick() < tick)
            fail(fmt::format("the hash of tick {} is missing before this", next_hash_tick()));
        if (!data_.hashes.empty() && next_hash_tick() - ticks_between_hashes >= tick)
            fail("the hashes before this go on past the end");
        advance();
        if (!word_.empty()) fail("nothing may follow the line that starts with \"end\"");
    }

    TextLines lines_;
    ReplayData& data_;
    TextLine line_;
    std::string_view word_; // The line's first. Empty after the last line.
    std::string_view rest_;
    std::optional<Diagnostic> error_;
};

} // namespace

Result<ReplayData> read_replay(std::string_view text, const std::string& file) {
    std::string recoded(text);
    ReplayData data{.file = file};
    if (recode_to_utf8(recoded) != Recoding::broken) {
        if (ReplayReader reader(recoded, data); reader.at("ledge")) {
            if (std::optional<Diagnostic> error = reader.read()) return *std::move(error);
            return data;
        }
    }
    const Result<std::vector<ScriptRun>> script = read_script(text, file);
    if (!script) return script.error();
    for (const ScriptRun& run : *script) data.add(run);
    return data;
}

std::string write_replay(const ReplayData& data) {
    std::string script;
    for (const ScriptRun& run : data.script) script += write_run(run) + "\n";
    if (!data.level) return script;

    std::string text =
        fmt::format("ledge replay {}\nsimulation {}\n", replay_version, data.simulation);
    const ReplayLevel& level = *data.level;
    text += fmt::format("level {:016x} {}\n", level.fingerprint, toml_string(level.name));
    for (const std::string& key : write_play_keys(level.settings)) text += "set " + key + "\n";
    for (const std::string& rule : write_rules(level.settings.rules)) text += "rule " + rule + "\n";
    text += "\n" + script + "\n";
    std::int64_t tick = 0;
    for (const ReplayHash& hash : data.hashes)
        text += fmt::format("hash {} {:016x}\n", tick += ticks_between_hashes, hash.value);
    return text + fmt::format("end {} {:016x}\n", data.ticks(), data.last_hash.value);
}

} // namespace ledge::detail
