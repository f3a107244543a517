#include "map/csv.hpp"

#include "map/text.hpp"

#include <array>
#include <bit>
#include <cstring>

namespace ledge::detail {
namespace {

/// Reads the number at `at` and all that separates it from the next.
std::optional<Gid> take_cell(std::string_view text, std::size_t& at) {
    const bool negative = text[at] == '-';
    const std::size_t first = at + static_cast<std::size_t>(negative);
    std::uint64_t value = 0;
    for (at = first; at < text.size() && is_digit(text[at]) && value >> 32 == 0; ++at)
        value = value * 10 + static_cast<std::uint64_t>(text[at] - '0');
    if (at == first || value > (negative ? 0x8000'0000 : 0xFFFF'FFFF)) return std::nullopt;

    bool separated = false;
    for (; at < text.size() && is_space(text[at]); ++at) separated |= text[at] == '\n';
    if (at < text.size() && text[at] == ',') {
        separated = true;
        for (++at; at < text.size() && is_space(text[at]);) ++at;
    }
    if (!separated && at < text.size()) return std::nullopt;
    return static_cast<Gid>(negative ? 0 - value : value);
}

// Going a character at a time, the processor mispredicts where most numbers end. So text that is
// as editors write it is taken in blocks: first find the commas, then read the numbers that end
// at them, all at once. Anything unusual is left to take_cell.

constexpr std::size_t block_size = 64;
constexpr std::size_t block_cells = block_size / 2;
constexpr std::size_t look_back = 16;

std::uint64_t word_at(const void* bytes) {
    static_assert(std::endian::native == std::endian::little);
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
}

/// A bit for each comma. Zero unless the block has only digits, commas and space, with a comma
/// straight after each number and nowhere else.
std::uint64_t commas_in(const char* block) {
    // Bytes and no branches, so that the compiler vectorises it.
    const auto bit = [](bool test) { return static_cast<std::uint8_t>(test); };
    const auto digit = [&](char c) { return bit(static_cast<std::uint8_t>(c - '0') < 10); };
    std::array<std::uint8_t, block_size> commas; // Every byte is written below.
    std::array<std::uint8_t, block_size> faults;
    for (std::size_t i = 0; i < block_size; ++i) {
        const char c = block[i];
        const std::uint8_t comma = bit(c == ',');
        const auto space = static_cast<std::uint8_t>(bit(c == ' ') + bit(c == '\n') +
                                                     bit(c == '\r') + bit(c == '\t'));
        const auto ends_number = static_cast<std::uint8_t>(digit((block - 1)[i]) & ~digit(c));
        commas[i] = comma;
        faults[i] =
            static_cast<std::uint8_t>((comma ^ ends_number) | (1 ^ (comma + space + digit(c))));
    }
    std::uint64_t bits = 0;
    std::uint64_t faulty = 0;
    for (std::size_t i = 0; i < block_size; i += 8) {
        bits |= (word_at(&commas[i]) * 0x0102'0408'1020'4080 >> 56) << i;
        faulty |= word_at(&faults[i]);
    }
    return faulty == 0 ? bits : 0;
}

/// Over 32 bits if it is too long.
std::uint64_t long_number_before(const char* comma) {
    std::uint64_t value = 0;
    std::uint64_t unit = 1;
    for (const char* digit = comma - 1; is_digit(*digit); --digit, unit *= 10) {
        if (digit == comma - look_back) return ~std::uint64_t{0};
        value += unit * static_cast<std::uint64_t>(*digit - '0');
    }
    return value;
}

/// The number that four characters end in. Only shifts and sums, which any processor vectorises.
Gid short_number_in(std::uint32_t word) {
    // Clear the last separator and all before it.
    std::uint32_t before = ~word & 0x1010'1010;
    before |= before >> 8;
    before |= before >> 16;
    const std::uint32_t digits = word & ~(before - (before >> 4)) & 0x0F0F'0F0F;
    const std::uint32_t pairs = (digits * 10 + (digits >> 8)) & 0x00FF'00FF;
    return (pairs & 0xFFFF) * 100 + (pairs >> 16);
}

/// Reads the number before each comma, and returns how many, or zero if one is over 32 bits.
/// It overwrites block_cells in any case, which must hold some value already.
std::size_t read_block(const char* block, std::uint64_t commas, Gid* cells) {
    // Of digits, commas and space, only digits have the bit 0x10.
    constexpr std::uint64_t five_digits = 0x1010'1010'1000'0000;
    std::uint64_t long_ones = 0;
    std::size_t count = 0;
    for (std::uint64_t left = commas; left != 0; left &= left - 1) {
        const std::uint64_t word = word_at(block + std::countr_zero(left) - 8);
        if ((word & five_digits) == five_digits) [[unlikely]]
            long_ones |= left & (0 - left);
        cells[count++] = static_cast<std::uint32_t>(word >> 32);
    }
    for (std::size_t i = 0; i < block_cells; ++i) cells[i] = short_number_in(cells[i]);
    for (; long_ones != 0; long_ones &= long_ones - 1) {
        const int place = std::countr_zero(long_ones);
        const std::uint64_t number = long_number_before(block + place);
        if (number >> 32 != 0) return 0;
        cells[std::popcount(commas & ((std::uint64_t{1} << place) - 1))] = static_cast<Gid>(number);
    }
    return count;
}

/// From the start of a number, reads blocks for as long as they are usual. Returns the new count.
std::size_t take_blocks(std::string_view text, std::size_t& at, std::span<Gid> cells,
                        std::size_t count) {
    if (at < look_back) return count;
    for (std::size_t offset = at;
         offset + block_size <= text.size() && count + block_cells <= cells.size();
         offset += block_size) {
        const std::uint64_t commas = commas_in(&text[offset]);
        const std::size_t read = read_block(&text[offset], commas, &cells[count]);
        if (read == 0) break;
        count += read;
        at = offset + static_cast<std::size_t>(std::bit_width(commas));
    }
    return count;
}

} // namespace

std::size_t CsvReader::read(std::span<Gid> cells) {
    std::size_t count = 0;
    while (!fault_) {
        count = take_blocks(text_, at_, cells, count);
        while (at_ < text_.size() && is_space(text_[at_])) ++at_;
        if (at_ == text_.size() || count == cells.size()) break;
        const std::size_t start = at_;
        if (const auto gid = take_cell(text_, at_))
            cells[count++] = *gid;
        else
            fault_ = start;
    }
    return count;
}

} // namespace ledge::detail
