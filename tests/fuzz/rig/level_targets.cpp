// The readers of levels. All files are in memory, so a level that names another can reach no disk.
#include <zlib.h>
#include <zstd.h>

#include "fuzz/rig/mutations.hpp"
#include "fuzz/rig/play.hpp"
#include "fuzz/rig/target.hpp"
#include "gambol/in_memory.hpp"

namespace gambol::fuzz {
namespace {

/// In an input, this starts a further file. The rest of its line is the name.
constexpr std::string_view next_file = "\n@@";

std::string further(std::string_view name, std::string_view bytes) {
    return std::string(next_file).append(name).append("\n").append(bytes);
}

/// Takes all up to the mark, and the mark.
std::string_view take_until(std::string_view& bytes, std::string_view mark) {
    const std::string_view piece = bytes.substr(0, bytes.find(mark));
    bytes.remove_prefix(std::min(piece.size() + mark.size(), bytes.size()));
    return piece;
}

std::string packed(std::string_view name, std::string_view input) {
    const auto piece = [](std::string_view bytes) {
        return (std::to_string(bytes.size()) + ':').append(bytes);
    };
    std::string files = piece(name) + piece(take_until(input, next_file));
    int count = 1;
    for (; !input.empty(); ++count) {
        files += piece(take_until(input, "\n"));
        files += piece(take_until(input, next_file));
    }
    return "gambol level 1\n" + std::to_string(count) + ':' + files;
}

bool run_pack(std::string_view pack) {
    const Result<Level> level = unpack_level(pack);
    if (!accepted(level)) return false;
    if (const Result<std::string> again = pack_level(*level))
        require(*again == pack || unpack_level(*again), "a pack reads back");
    static const Moveset usual = *preset("galaxy");
    const Result<Moveset> own = preset(level->preset);
    const Moveset& moveset = own ? *own : usual;
    const Result<Vec3> spawn = find_spawn(*level, moveset);
    return accepted(spawn) && try_out(*level, moveset, *spawn);
}

// ---- glTF

std::string word(std::size_t value) {
    std::string bytes;
    for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(value >> shift & 0xFF);
    return bytes;
}

/// A GLB's two chunks stand apart in an input, so that their lengths can be put right.
constexpr std::string_view next_chunk = "\n@BIN\n";

std::string chunks_of(std::string_view glb) {
    constexpr std::size_t json_start = 20;
    const std::size_t json_end = glb.find(std::string_view("BIN\0", 4)) - 4;
    return std::string(glb.substr(json_start, json_end - json_start))
        .append(next_chunk)
        .append(glb.substr(json_end + 8));
}

std::string glb_of(std::string_view input) {
    if (input.starts_with("glTF")) return std::string(input);
    std::string json(take_until(input, next_chunk)), data(input);
    json.resize((json.size() + 3) / 4 * 4, ' ');
    data.resize((data.size() + 3) / 4 * 4);
    const std::string chunks =
        word(json.size()) + "JSON" + json + word(data.size()) + std::string("BIN\0", 4) + data;
    return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
}

void mutate_glb(std::string& input, std::string_view other, Dice& dice) {
    const std::size_t end = input.find(next_chunk);
    if (end == std::string::npos) return mutate_figures(input, other, dice);
    if (dice.below(4) == 0) return mutate_figures(input, other, dice, end + next_chunk.size());
    std::string json = input.substr(0, end);
    mutate_text(json, other.substr(0, other.find(next_chunk)), dice);
    input.replace(0, end, json);
}

Seeds glb_seeds() {
    const std::string scene = project_file("tests/levels/blender_scene.glb");
    // The corners of a floor, its indices, two times, and four rotations.
    const std::array<float, 12> corners{-9, 0, -9, -9, 0, 9, 9, 0, 9, 9, 0, -9};
    const std::array<std::uint16_t, 6> indices{0, 1, 2, 0, 2, 3};
    const std::array<float, 10> keys{0, 1, 0, 0, 0, 1, 0, 1, 0, 0};
    const auto bytes = [](const auto& list) {
        return std::string(reinterpret_cast<const char*>(list.data()), sizeof list);
    };
    return {scene, chunks_of(scene),
            project_file("tests/fuzz/seeds/features.json").append(next_chunk) + bytes(corners) +
                bytes(indices) + bytes(keys)};
}

// ---- Tiled

Seeds tiled_seeds(std::string_view extension) {
    std::string others;
    for (const std::string name : {"tiles.tsx", "tiles.tsj", "prize.tx"})
        others += further(name, project_file("tests/levels/tiled/" + name));
    Seeds maps = project_files("tests/levels/tiled", extension);
    for (std::string& map : maps) map += others;
    return maps;
}

std::string base64_of(std::string_view bytes) {
    constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
        const auto byte = [&](std::size_t at) {
            return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0U;
        };
        text += letters[(byte(bit / 8) << 8 | byte(bit / 8 + 1)) >> (10 - bit % 8) & 63];
    }
    return text.append((4 - text.size() % 4) % 4, '=');
}

/// The input is a layer's cells, which are compressed here, as a hostile file's could be.
bool run_cells(std::string_view cells) {
    const bool by_zlib = !cells.empty() && cells[0] % 2 == 0;
    std::string data(2 * cells.size() + 100, '\0');
    uLongf size = data.size();
    if (by_zlib) {
        compress(reinterpret_cast<Bytef*>(data.data()), &size, reinterpret_cast<const Bytef*>(cells.data()),
                 cells.size());
    } else {
        size = ZSTD_compress(data.data(), data.size(), cells.data(), cells.size(), 1);
    }
    static const std::string tileset = further("tiles.tsx", project_file("tests/levels/tiled/tiles.tsx"));
    return run_pack(packed(
        "level.tmx",
        std::string(R"(<map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16">)"
                    R"(<tileset firstgid="1" source="tiles.tsx"/><layer width="4" height="4">)"
                    R"(<data encoding="base64" compression=")") +
            (by_zlib ? "zlib" : "zstd") + "\">" + base64_of(data.substr(0, size)) + "</data></layer></map>" +
            tileset));
}

void mutate_cells(std::string& cells, std::string_view other, Dice& dice) {
    if (dice.below(2) == 0) return mutate_figures(cells, other, dice);
    cells.resize(dice.below(2 * cells.size() + 1));
}

Seeds cell_seeds() {
    std::string cells;
    for (std::size_t cell = 1; cell < 16; ++cell) cells += word(cell % 8);
    return {word(0) + cells, word(1) + cells};
}

Seeds level_seeds() {
    Seeds levels = project_files("levels", ".toml");
    const std::string mesh = further("floor.obj", project_file("tests/fuzz/seeds/floor.obj"));
    for (const std::string& level : project_files("tests/fuzz/seeds", ".toml"))
        levels.push_back(level + mesh);
    return levels;
}

}  // namespace

std::vector<Target> level_targets() {
    return {
        {"obj", [] { return project_files("tests/fuzz/seeds", ".obj"); }, mutate_text,
         [](std::string_view input) { return run_pack(packed("level.obj", input)); }},
        {"gltf", [] { return project_files("tests/fuzz/seeds", ".gltf"); }, mutate_text,
         [](std::string_view input) { return run_pack(packed("level.gltf", input)); }},
        {"glb", glb_seeds, mutate_glb,
         [](std::string_view input) { return run_pack(packed("level.glb", glb_of(input))); }},
        {"level", level_seeds, mutate_text,
         [](std::string_view input) { return run_pack(packed("level.toml", input)); }},
        {"tiled_xml", [] { return tiled_seeds(".tmx"); }, mutate_text,
         [](std::string_view input) { return run_pack(packed("level.tmx", input)); }},
        {"tiled_json", [] { return tiled_seeds(".tmj"); }, mutate_text,
         [](std::string_view input) { return run_pack(packed("level.tmj", input)); }},
        {"tiled_cells", cell_seeds, mutate_cells, run_cells},
        {"pack", [] { return Seeds{packed("level.toml", level_seeds().back())}; }, mutate_text, run_pack}};
}

}  // namespace gambol::fuzz
