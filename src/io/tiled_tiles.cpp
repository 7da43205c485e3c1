#include "io/tiled_tiles.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gambol {
namespace {

/// The top bits of a global id. The fourth is for hexagonal maps, and may linger in others.
constexpr std::uint32_t flipped_across = 1U << 31U, flipped_down = 1U << 30U, transposed = 1U << 29U;
constexpr std::uint32_t id_bits = (1U << 28U) - 1;

/// Takes a picture to a box that starts at the origin. Tiled transposes first, and then flips.
TiledFrame fitted(Vec3 picture, Vec3 box, std::uint32_t id) {
    TiledFrame frame{{}, unit_x * (box.x / picture.x), unit_y * (box.y / picture.y)};
    if ((id & transposed) != 0) frame = {{}, unit_y * (box.y / picture.x), unit_x * (box.x / picture.y)};
    if ((id & flipped_across) != 0) frame = TiledFrame{unit_x * box.x, -unit_x, unit_y} * frame;
    if ((id & flipped_down) != 0) frame = TiledFrame{unit_y * box.y, unit_x, -unit_y} * frame;
    return frame;
}

/// Draws a tile in a room whose bottom left is at `corner`. Its offset is scaled with it, but not flipped.
TiledFrame drawn(const PlacedTile& placed, Vec3 corner, Vec3 room) {
    const Vec3 picture = placed.tile->size, offset = placed.set->offset;
    Vec3 scale{room.x / picture.x, room.y / picture.y, 0};
    if (placed.set->keeps_aspect) scale.x = scale.y = std::min(scale.x, scale.y);
    Vec3 box{picture.x * scale.x, picture.y * scale.y, 0};
    if ((placed.id & transposed) != 0) {
        std::swap(box.x, box.y);
        std::swap(room.x, room.y);
    }
    const Vec3 start =
        corner - unit_y * room.y + (room - box) / 2 + Vec3{offset.x * scale.x, offset.y * scale.y, 0};
    return TiledFrame{start} * fitted(picture, box, placed.id);
}

Vec3 anchor_named(std::string_view name) {
    if (name.empty() || name == "unspecified") name = "bottomleft";
    const auto share = [](bool low, bool high) { return low ? 0 : high ? 1 : 0.5; };
    return {share(name.ends_with("left"), name.ends_with("right")),
            share(name.starts_with("top"), name.starts_with("bottom")), 0};
}

bool has_area(Vec3 size) { return size.x > 0 && size.y > 0; }

}  // namespace

TiledFrame PlacedTile::in_cell(Vec3 corner, Vec3 cell_size) const {
    return drawn(*this, corner, set->fills_cells ? cell_size : tile->size);
}

TiledFrame PlacedTile::in_object(Vec3 size) const {
    if (!has_area(size)) size = tile->size;
    return drawn(*this, {-size.x * set->anchor.x, size.y * (1 - set->anchor.y), 0}, size);
}

std::optional<PlacedTile> find_tile(const Tilesets& sets, std::uint32_t id, const TiledFields& user) {
    const std::uint32_t number = id & id_bits;
    if (number == 0) return {};
    const auto after = sets.upper_bound(number);
    if (after == sets.begin()) {
        user.refuse(fmt::format("tile {} is in none of the tilesets", number));
        return {};
    }
    const auto& [first, set] = *std::prev(after);
    const auto listed = set->listed.find(number - first);
    return PlacedTile{set, listed != set->listed.end() ? &listed->second : &set->plain, id};
}

bool is_spawn(std::string_view class_name) { return lower_case(trimmed(class_name)) == "spawn"; }

void TiledLibrary::note_copy(std::size_t bytes, const TiledFields& user) {
    user.note(builder_.weigh(bytes));
    user.note(map_.spend(bytes));
}

void TiledLibrary::add_tileset(Tilesets& sets, const TiledFields& entry, const SourceFile& file) {
    const std::uint32_t first = entry.whole_number("firstgid");
    if (first == 0) return entry.refuse("firstgid must be 1 or more");
    if (!entry.has("source")) {
        sets[first] = &read_tileset(entry, file);
        return;
    }
    const SourceFile source = file.beside(std::string(entry.text("source")));
    const Tileset*& known = tileset_files_[source.name()];
    if (known == nullptr) {
        const Result<TiledFile> content = read_tiled_file(source, "tileset");
        if (!content) return entry.refuse(content.error().message);
        known = &read_tileset(entry.file(content->json, source), source);
    }
    sets[first] = known;
}

const Tileset& TiledLibrary::read_tileset(const TiledFields& fields, const SourceFile& file) {
    Tileset& set = tilesets_.emplace_back();
    set.plain.size = fields.point("tilewidth", "tileheight");
    if (!has_area(set.plain.size)) fields.refuse("tilewidth and tileheight must be more than 0");
    set.plain.properties.add(fields);
    set.plain.solidity = read_solidity(fields, std::exchange(set.plain.properties, {}), "tileset");
    if (const Json* offset = fields.find("tileoffset"))
        set.offset = fields.part(*offset, "tileoffset").point("x", "y");
    set.anchor = anchor_named(fields.text("objectalignment"));
    set.fills_cells = fields.text("tilerendersize") == "grid";
    set.keeps_aspect = fields.text("fillmode") == "preserve-aspect-fit";
    for (const Json& json : fields.list("tiles")) {
        const TiledFields entry = fields.part(json, "tile");
        const Tile& tile = set.listed[entry.whole_number("id")] = read_tile(entry, set.plain, file);
        set.has_shapes = set.has_shapes || !tile.shapes.empty();
    }
    return set;
}

Tile TiledLibrary::read_tile(const TiledFields& fields, Tile tile, const SourceFile& file) {
    // In a collection each tile has a picture of its own, or a part of one.
    for (const Vec3 size : {fields.point("imagewidth", "imageheight"), fields.point("width", "height")}) {
        if (has_area(size)) tile.size = size;
    }
    tile.class_name = fields.class_name();
    tile.has_role = has_role(tile.class_name);
    tile.properties.add(fields);
    if (object_type(tile.class_name) == nullptr)
        tile.solidity = read_solidity(fields, tile.properties, "tile").within(tile.solidity);
    if (!fields.has("objectgroup")) return tile;
    const TiledFields group = fields.part(*fields.find("objectgroup"), "collision");
    for (const Json& json : group.list("objects")) {
        if (fields.failed()) break;
        const TiledFields part = object(group, json, file);
        std::optional<TiledShape> shape = shape_of(part);
        if (!shape) continue;
        count_corners(corners_, *shape, map_, part);
        const TiledFrame frame = TiledFrame{group.point("offsetx", "offsety")} * frame_of(part);
        for (Vec3& point : shape->points) point = frame(point);
        TiledProperties properties;
        properties.add(part);
        shape->solidity = read_solidity(part, properties, "shape");
        tile.shapes.push_back(*std::move(shape));
    }
    return tile;
}

TiledLibrary::Template& TiledLibrary::template_at(const SourceFile& source, const TiledFields& user) {
    const auto [entry, is_new] = templates_.try_emplace(source.name());
    if (!is_new) return entry->second;
    Result<TiledFile> file = read_tiled_file(source, "template");
    if (file) {
        entry->second.file = *std::move(file);
    } else {
        user.refuse(file.error().message);
    }
    return entry->second;
}

TiledFields TiledLibrary::object(const TiledFields& layer, const Json& json, const SourceFile& file) {
    TiledFields fields = layer.part(json, "object");
    if (!fields.has("template")) return fields;
    Template& base = template_at(file.beside(std::string(fields.text("template"))), fields);
    fields.inherit(base.file.json["object"]);
    note_copy(base.file.bytes, fields);
    return fields;
}

const Tilesets* TiledLibrary::template_tilesets(const TiledFields& object, const SourceFile& file) {
    if (!object.has("template")) return nullptr;
    const SourceFile source = file.beside(std::string(object.text("template")));
    Template& found = template_at(source, object);
    const TiledFields whole = object.file(found.file.json, source);
    if (!found.tilesets && whole.has("tileset"))
        add_tileset(found.tilesets.emplace(), whole.part(*whole.find("tileset"), "tileset"), source);
    return found.tilesets ? &*found.tilesets : nullptr;
}

const ObjectType* TiledLibrary::object_type(std::string_view class_name) {
    if (class_name.empty()) return nullptr;
    if (const auto known = types_.find(class_name); known != types_.end()) return known->second;
    const Result<const ObjectType*> type = find_object_type(class_name, map_.object_types());
    return types_[std::string(class_name)] = type ? *type : nullptr;
}

}  // namespace gambol
