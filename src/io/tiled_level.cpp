// A Tiled map as a level: its layers, and what each tile and object of them is.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "io/level_file.hpp"
#include "io/tiled_cells.hpp"
#include "io/tiled_things.hpp"

namespace gambol {
namespace {

/// In metres. It makes a character of 1.6 m 40 pixels tall.
constexpr double usual_pixel_size = 0.04;
/// Corners a pixel apart must stay apart.
constexpr double least_pixel_size = 2 * outline_tolerance;
/// Of all layers together, empty cells included.
constexpr std::size_t most_cells = 50'000'000;
/// Once as they are unpacked, and once as numbers.
constexpr std::size_t bytes_per_cell = 2 * sizeof(std::uint32_t);
/// More would bury the first.
constexpr std::size_t most_doubted_classes = 8;

struct MapSettings {
    double pixel_size, depth;
    Solidity solidity;
};

/// What a layer takes from the map and the groups that it is in.
struct Layer {
    TiledFrame frame;  ///< From its pixels to metres.
    Solidity solidity;
    int nesting = 0;
};

MapSettings read_settings(const TiledFields& map, Level& level) {
    if (const std::string_view kind = map.text("orientation"); kind != "orthogonal")
        map.refuse(fmt::format("the map's orientation is {}, and gambol reads only orthogonal maps",
                               in_quotes(kind)));
    TiledProperties properties;
    properties.add(map);
    LevelKeys keys = properties.keys();
    const MapSettings settings{keys.length("pixel_size", usual_pixel_size, least_pixel_size),
                               keys.length("depth", usual_outline_depth), read_solidity(keys)};
    read_level_settings(keys, level);
    map.note(keys.finish("map setting"));
    return settings;
}

class MapReader {
public:
    MapReader(const TiledFields& map, const SourceFile& file, double scale)
        : map_(map),
          file_(file),
          builder_(file.object_types()),
          library_(file, builder_),
          settings_(read_settings(map, builder_.level())),
          things_(file, builder_, settings_.depth, scale),
          cell_size_(map.point("tilewidth", "tileheight")) {}

    Level read() {
        if (cell_size_.x <= 0 || cell_size_.y <= 0)
            map_.refuse("tilewidth and tileheight must be more than 0");
        for (const Json& entry : map_.list("tilesets")) {
            if (!map_.failed()) library_.add_tileset(tilesets_, map_.part(entry, "tileset"), file_);
        }
        has_shapes_ =
            std::ranges::any_of(tilesets_, [](const auto& entry) { return entry.second->has_shapes; });
        // An infinite map has no bottom, and its stated height changes as it is drawn on.
        const bool infinite =
            map_.flag("infinite") || (map_.has("infinite") && *map_.find("infinite") == "1");
        const double top = infinite ? 0 : map_.whole_number("height") * cell_size_.y,
                     pixel = settings_.pixel_size;
        read_layers(map_, {{unit_y * (top * pixel), unit_x * pixel, unit_y * -pixel}, settings_.solidity});
        things_.finish(map_);
        return std::move(builder_.level());
    }

private:
    void read_layers(const TiledFields& group, const Layer& outer) {
        if (outer.nesting > deepest_tiled_nesting)
            return map_.refuse(fmt::format("groups may nest only {} deep", deepest_tiled_nesting));
        for (const Json& json : group.list("layers")) {
            const TiledFields fields = group.part(json, "layer");
            TiledProperties properties;
            properties.add(fields);
            const Layer layer{outer.frame * TiledFrame{fields.point("offsetx", "offsety")},
                              read_solidity(fields, properties, "layer").within(outer.solidity),
                              outer.nesting + 1};
            const bool scrolls_apart =
                fields.number("parallaxx", 1) != 1 || fields.number("parallaxy", 1) != 1;
            if (map_.failed()) return;
            if (scrolls_apart && !layer.solidity.collides) continue;
            const std::string_view type = fields.text("type");
            if (type == "group") read_layers(fields, layer);
            if (type == "tilelayer") read_tiles(fields, layer);
            for (const Json& object : fields.list("objects")) read_object(fields, object, layer);
        }
    }

    void read_tiles(const TiledFields& fields, const Layer& layer) {
        if (fields.has("data")) read_chunk(fields, fields, layer);
        for (const Json& chunk : fields.list("chunks"))
            read_chunk(fields, fields.part(chunk, "chunk"), layer);
    }

    void read_chunk(const TiledFields& fields, const TiledFields& chunk, const Layer& layer) {
        const std::uint64_t width = chunk.whole_number("width"), count = width * chunk.whole_number("height");
        if (count > most_cells - cells_)
            chunk.refuse(fmt::format("the map has too many cells; the limit is {}", most_cells));
        if (!map_.failed()) chunk.note(file_.spend(static_cast<std::size_t>(count) * bytes_per_cell));
        if (map_.failed()) return;
        cells_ += count;
        const Vec3 start = chunk.point("x", "y");
        const std::vector<std::uint32_t> cells = read_cells(fields, chunk, count);
        for (std::size_t at = 0; at < cells.size() && !map_.failed(); ++at) {
            const std::optional<PlacedTile> placed = find_tile(tilesets_, cells[at], chunk);
            if (!placed) continue;
            const std::size_t row = at / width, column = at % width;
            const Vec3 corner{(start.x + static_cast<double>(column)) * cell_size_.x,
                              (start.y + static_cast<double>(row + 1)) * cell_size_.y, 0};
            read_cell(fields, *placed->tile, layer.frame * placed->in_cell(corner, cell_size_), layer);
        }
    }

    void read_cell(const TiledFields& fields, const Tile& tile, const TiledFrame& frame, const Layer& layer) {
        if (!tile.has_role) return add_tile(tile, frame, tile.solidity, layer, !has_shapes_, fields);
        library_.note_copy(tile.class_name.size() + tile.properties.bytes, fields);
        add_role({fields, "", tile.class_name, tile.properties, frame, tile.size});
    }

    /// A tile with no shapes is a block if it is said to be solid, or if `fills` says so.
    void add_tile(const Tile& tile, const TiledFrame& frame, const Solidity& own, const Layer& layer,
                  bool fills, const TiledFields& owner) {
        if (layer.solidity.collides == false) return;
        const Solidity solidity = own.within(layer.solidity);
        for (const TiledShape& shape : tile.shapes) things_.add_shape(shape, frame, solidity, owner);
        if (tile.shapes.empty() && (fills || own.is_stated() || solidity.collides == true))
            things_.add_shape(rectangle(tile.size), frame, solidity, owner);
    }

    void add_role(TiledThing thing) {
        if (is_spawn(thing.class_name)) return things_.add_spawn(thing);
        const ObjectType& type = *library_.object_type(thing.class_name);
        things_.add_object(std::move(thing), type);
    }

    void read_object(const TiledFields& group, const Json& json, const Layer& layer) {
        if (map_.failed()) return;
        const TiledFields fields = library_.object(group, json, file_);
        TiledThing thing{fields, std::string(fields.text("name")), std::string(fields.class_name()),
                         {},     layer.frame * frame_of(fields),   fields.point("width", "height")};
        const Tilesets* inherited =
            json.contains("gid") ? nullptr : library_.template_tilesets(fields, file_);
        const std::optional<PlacedTile> placed =
            find_tile(inherited != nullptr ? *inherited : tilesets_, fields.whole_number("gid"), fields);
        if (placed) {
            thing.frame = thing.frame * placed->in_object(thing.size);
            thing.size = placed->tile->size;
            library_.note_copy(placed->tile->class_name.size() + placed->tile->properties.bytes, fields);
            thing.properties = placed->tile->properties;
            if (thing.class_name.empty()) thing.class_name = placed->tile->class_name;
        }
        thing.properties.add(fields);
        if (library_.has_role(thing.class_name)) return add_role(std::move(thing));
        things_.add_node(thing);
        const Solidity own = read_solidity(fields, thing.properties, "object");
        if (placed)
            return add_tile(*placed->tile, thing.frame, own.within(placed->tile->solidity), layer, false,
                            fields);
        const std::optional<TiledShape> shape = shape_of(fields);
        if (!shape || layer.solidity.collides == false) return;
        if (!thing.class_name.empty() && !own.is_stated() && !layer.solidity.collides)
            return doubt_class(thing);
        things_.add_shape(*shape, thing.frame, own.within(layer.solidity), fields);
    }

    void doubt_class(const TiledThing& thing) {
        if (doubted_.size() == most_doubted_classes || !doubted_.insert(thing.class_name).second) return;
        builder_.level().doubts.push_back(
            thing.fields.about(fmt::format("its class {} is no type of object, so it is not solid; give it "
                                           "or its layer the property collision, true or false",
                                           in_quotes(thing.class_name))));
    }

    const TiledFields& map_;
    const SourceFile& file_;
    LevelBuilder builder_;
    TiledLibrary library_;
    MapSettings settings_;
    TiledThings things_;
    Vec3 cell_size_;
    Tilesets tilesets_;
    bool has_shapes_ = false;
    std::size_t cells_ = 0;
    std::set<std::string> doubted_;
};

}  // namespace

Result<Level> level_of_tiled_map(const SourceFile& file, double scale) {
    const Result<TiledFile> content = read_tiled_file(file, "map");
    if (!content) return content.error();
    Status status;
    const TiledFields map(content->json, file.path().string(), status);
    Level level = MapReader(map, file, scale).read();
    if (!status) return status.error();
    return level;
}

}  // namespace gambol
