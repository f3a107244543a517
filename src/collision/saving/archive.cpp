// The bytes of a save: its frame, and the plain values within it.
#include "collision/saving/saving.hpp"

#include <bit>
#include <cmath>

namespace ledge {
namespace {

constexpr std::string_view signature = "LEDGESAV";
constexpr std::size_t head = signature.size() + 1; // With the version.
constexpr std::size_t checksum_size = 8;

void append_word(std::string& bytes, std::uint64_t word) {
    for (unsigned shift = 0; shift < 64; shift += 8) bytes += static_cast<char>(word >> shift);
}

std::string checksum_of(std::string_view bytes) {
    Hash hash;
    for (const char byte : bytes) hash.add(static_cast<unsigned char>(byte));
    std::string sum;
    append_word(sum, hash.value());
    return sum;
}

/// A job that has yet to read the preface.
detail::ArchiveJob opened(std::string_view bytes) {
    detail::ArchiveJob job{.kind = detail::ArchiveJob::Kind::load};
    if (!bytes.starts_with(signature)) {
        job.error = "this is not a saved game";
    } else if (bytes.size() < head + checksum_size ||
               !bytes.ends_with(checksum_of(bytes.substr(0, bytes.size() - checksum_size)))) {
        job.error = "the save is damaged or cut short: its checksum is wrong";
    } else if (const int version = static_cast<unsigned char>(bytes[signature.size()]);
               version != save_version) {
        job.error = "this Ledge reads saves of version " + std::to_string(save_version) + ", not " +
                    std::to_string(version);
    } else {
        job.size = bytes.size() - checksum_size;
        job.unread = bytes.substr(head, job.size - head);
    }
    return job;
}

} // namespace

namespace detail {

ArchiveJob ArchiveJob::saving() {
    return {.kind = Kind::save, .written = std::string(signature) + char{save_version} + '\0'};
}

void set_preface(Archive& archive, const std::string& preface) {
    std::string& written = Access::data(archive)->written;
    if (written.size() <= head || written[head] != '\0') return;
    ArchiveJob counted{.kind = ArchiveJob::Kind::save};
    Archive counter(counted);
    passed(counter, preface);
    written.replace(head, 1, counted.written);
}

ArchiveJob ArchiveJob::loading(std::string_view bytes) {
    ArchiveJob job = opened(bytes);
    Archive archive(job);
    passed(archive, std::string());
    return job;
}

ArchiveJob loading_preface(std::string_view bytes) {
    ArchiveJob job = opened(bytes);
    Archive archive(job);
    const std::size_t size = passed(archive, std::string()).size();
    if (job.error) return job;
    job.size -= job.unread.size();
    job.unread = bytes.substr(job.size - size, size);
    return job;
}

std::string ArchiveJob::finish_saving() {
    written += checksum_of(written);
    return std::move(written);
}

std::optional<Diagnostic> ArchiveJob::finish_loading() {
    Archive(*this).expect(unread.empty());
    return error ? std::optional(Diagnostic{.message = *error}) : std::nullopt;
}

} // namespace detail

void Archive::refuse(const std::string& cause) {
    if (!is_loading() || has_failed()) return;
    data_->error = cause;
    data_->unread = {};
}

bool Archive::expect(bool sound) {
    if (!sound && is_loading() && !has_failed()) {
        refuse("the save does not fit this game, at byte " +
               std::to_string(data_->size - data_->unread.size()));
    }
    return sound && !has_failed();
}

/// Seven bits to a byte, from the lowest. The top bit says that more follow.
std::uint64_t Archive::whole(std::uint64_t value) {
    if (data_->kind == Kind::hash) data_->hash.add(value);
    if (data_->kind == Kind::save) {
        std::uint64_t rest = value;
        for (; rest >= 0x80; rest >>= 7U) data_->written += static_cast<char>(rest | 0x80U);
        data_->written += static_cast<char>(rest);
    }
    if (!is_loading()) return value;
    std::uint64_t read = 0;
    for (unsigned shift = 0; expect(shift < 64 && !data_->unread.empty()); shift += 7) {
        const std::uint64_t byte = static_cast<unsigned char>(data_->unread.front());
        data_->unread.remove_prefix(1);
        read |= (byte & 0x7fU) << shift;
        if (byte < 0x80) return read;
    }
    return 0;
}

/// Each of the things counted takes a byte at least.
std::size_t Archive::count(std::size_t value) {
    const std::uint64_t size = whole(value);
    if (is_loading() && !expect(size <= data_->unread.size())) return 0;
    return static_cast<std::size_t>(size);
}

/// Most are whole steps of the lattice, and are written as twice that. A 1 says that bits follow.
void Archive::visit(double& value) {
    if (data_->kind == Kind::hash) data_->hash.add(value);
    if (data_->kind != Kind::save && !is_loading()) return;
    const double steps = value / lattice_step;
    const bool is_plain = std::abs(steps) < 0x1p40 && steps == std::floor(steps) &&
                          (value != 0 || !std::signbit(value));
    std::int64_t code = is_plain ? 2 * static_cast<std::int64_t>(steps) : 1;
    visit(code);
    const std::uint64_t bits = code == 1 ? whole(std::bit_cast<std::uint64_t>(value)) : 0;
    if (!is_loading()) return;
    value = code == 1 ? std::bit_cast<double>(bits) : static_cast<double>(code) * lattice_step / 2;
}

void Archive::visit(float& value) {
    auto bits = std::bit_cast<std::uint32_t>(value);
    visit(bits);
    if (is_loading()) value = std::bit_cast<float>(bits);
}

void Archive::visit(std::string& text) {
    const std::size_t size = count(text.size());
    if (data_->kind == Kind::save) data_->written += text;
    if (data_->kind == Kind::hash) {
        for (const char letter : text) data_->hash.add(static_cast<unsigned char>(letter));
    }
    if (!is_loading()) return;
    text = data_->unread.substr(0, size);
    data_->unread.remove_prefix(size);
}

void Archive::visit(Vec2& vector) {
    (*this)(vector.x, vector.y);
}

void Archive::visit(Box& box) {
    (*this)(box.x, box.y, box.w, box.h);
    if (data_->relocation && data_->relocation->shift != Vec2{})
        box = box + data_->relocation->shift;
}

void Archive::visit(Direction& direction) {
    visit_as<std::uint8_t>(direction);
    expect(direction <= Direction::right);
}

void Archive::visit(Part& part) {
    Part result = part;
    if (data_->relocation) {
        result = data_->relocation->part(part);
    } else {
        auto kind = static_cast<std::uint8_t>(part.kind());
        auto index = static_cast<std::uint32_t>(part.grid());
        Cell cell = part.cell();
        visit(kind);
        if (kind != 0) (*this)(index, cell.column, cell.row);
        const auto generation = static_cast<std::uint32_t>(cell.column);
        const std::array<Part, 4> kinds{Part(), Part(GridId{index}, cell),
                                        ShapeId{index, generation}, BodyId{index, generation}};
        if (expect(kind < kinds.size())) result = kinds[kind];
    }
    if (result != part) part = result;
}

void Archive::visit(ShapeId& shape) {
    Part part = shape;
    if (!data_->relocation) return (*this)(shape.index, shape.generation);
    visit(part);
    if (part.shape() != shape) shape = part.shape();
}

void Archive::visit(BodyId& body) {
    Part part = body;
    if (!data_->relocation) return (*this)(body.index, body.generation);
    visit(part);
    if (part.body() != body) body = part.body();
}

} // namespace ledge
