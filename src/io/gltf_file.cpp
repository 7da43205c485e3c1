// The chunks and buffers of a glTF or GLB file, which tinygltf is not trusted to read.
#include "io/gltf_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "io/base64.hpp"
#include "io/gltf_document.hpp"
#include "io/mesh_file.hpp"

namespace gambol {
namespace {

struct Chunks {
    std::string_view json, binary;
};

Result<Chunks> split_chunks(std::string_view bytes) {
    if (!bytes.starts_with("glTF")) return Chunks{bytes, {}};
    constexpr std::size_t file_header = 12, chunk_header = 8;
    const Error cut_short{
        fmt::format("the GLB is cut short or damaged: its {} bytes do not hold what its headers "
                    "state; export or copy it again",
                    bytes.size())};
    if (bytes.size() < file_header + chunk_header) return cut_short;
    if (word_at(bytes, 4) != 2) return Error{"the GLB's version is not 2; export the level as glTF 2.0"};
    if (word_at(bytes, 8) > bytes.size() || word_at(bytes, 8) < file_header) return cut_short;

    Chunks chunks;
    bytes = bytes.substr(file_header, word_at(bytes, 8) - file_header);
    while (bytes.size() >= chunk_header) {
        const std::size_t size = word_at(bytes, 0);
        if (size > bytes.size() - chunk_header) return cut_short;
        if (bytes.substr(4, 4) == "JSON") chunks.json = bytes.substr(chunk_header, size);
        if (bytes.substr(4, 3) == "BIN") chunks.binary = bytes.substr(chunk_header, size);
        bytes.remove_prefix(chunk_header + size);
    }
    return chunks;
}

std::string percent_decoded(std::string_view uri) {
    std::string name;
    for (std::size_t at = 0; at < uri.size(); ++at) {
        const char* digits = uri.data() + at + 1;
        unsigned char code = 0;
        const bool escaped = uri[at] == '%' && at + 2 < uri.size() &&
                             std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2;
        name += escaped ? static_cast<char>(code) : uri[at];
        if (escaped) at += 2;
    }
    return name;
}

using Block = GltfModel::Block;

Block block_of(const Bytes& bytes) { return {bytes, *bytes}; }

Result<Block> read_block(const Json& buffer, std::size_t index, const SourceFile& gltf) {
    const auto& uri = buffer["uri"].get_ref<const std::string&>();
    if (uri.starts_with("data:")) {
        constexpr std::string_view marker = ";base64,";
        const std::size_t start = uri.find(marker);
        std::string bytes = from_base64(
            start != std::string::npos ? std::string_view(uri).substr(start + marker.size()) : "");
        if (!bytes.empty() && bytes.size() == buffer.value("byteLength", 0U))
            return block_of(std::make_shared<const std::string>(std::move(bytes)));
        return Error{
            fmt::format("buffers[{}] is damaged; its uri must hold byteLength bytes in base64", index)};
    }
    const SourceFile file = gltf.beside(percent_decoded(uri));
    const Result<Bytes> bytes =
        file.exists() ? file.read(largest_mesh_file)
                      : Error{fmt::format("its file {} is missing; keep the two together, or export one .glb",
                                          file.path().string())};
    if (!bytes) return error_in(fmt::format("buffers[{}]", index), bytes.error().message);
    return block_of(*bytes);
}

/// A buffer with no source stays empty: an optional compression leaves such ones, unused.
Status read_blocks(const Json& buffers, const Block& binary, const SourceFile& file,
                   std::vector<Block>& blocks) {
    std::size_t total = 0;
    for (std::size_t at = 0; at < buffers.size(); ++at) {
        const bool has_uri =
            buffers[at].contains("uri") && !buffers[at]["uri"].get_ref<const std::string&>().empty();
        const Result<Block> block = has_uri ? read_block(buffers[at], at, file) : at == 0 ? binary : Block{};
        if (!block) return block.error();
        total += blocks.emplace_back(*block).bytes.size();
        if (total > largest_mesh_file) {
            return Error{
                fmt::format("the buffers are too large; the limit is {} MB", largest_mesh_file / megabyte)};
        }
    }
    return {};
}

Status fill_model(GltfModel& model, const std::string& text) {
    std::string error, warning;
    if (tinygltf::TinyGLTF().LoadASCIIFromString(&model, &error, &warning, text.data(),
                                                 static_cast<unsigned>(text.size()), "")) {
        return {};
    }
    constexpr std::size_t longest_cause = 100;
    return error_in("not valid glTF 2.0", error.substr(0, std::min(error.find('\n'), longest_cause)));
}

Result<GltfModel> parse_gltf(const Bytes& bytes, const SourceFile& file) {
    const Result<Chunks> chunks = split_chunks(*bytes);
    if (!chunks) return chunks.error();
    if (const Status spent = file.spend(chunks->json.size()); !spent) return spent.error();
    Result<Json> document = read_gltf_document(chunks->json);
    if (!document) return document.error();

    GltfModel model;
    Status status = read_blocks((*document)["buffers"], {bytes, chunks->binary}, file, model.blocks);
    if (!status) return status.error();
    document->erase("buffers");
    // The document goes before tinygltf makes another.
    const std::string text = std::exchange(*document, {}).dump();
    status = fill_model(model, text);
    if (!status) return status.error();
    return model;
}

}  // namespace

Result<GltfModel> open_gltf(const SourceFile& file) {
    const Result<Bytes> bytes = file.read(largest_mesh_file);
    if (!bytes) return bytes.error();
    Result<GltfModel> model = parse_gltf(*bytes, file);
    if (!model) return error_in(file.path().string(), model.error().message);
    return model;
}

Status check_index(int index, std::size_t count, std::string_view kind) {
    if (index >= 0 && static_cast<std::size_t>(index) < count) return {};
    if (index < 0) return Error{fmt::format("an index into {} is missing", kind)};
    return Error{fmt::format("{}[{}] does not exist; the file has {}, counted from 0", kind, index, count)};
}

const tinygltf::Value& member(const tinygltf::ExtensionMap& extensions, const std::string& key) {
    static const tinygltf::Value none;
    const auto found = extensions.find(key);
    return found != extensions.end() ? found->second : none;
}

const tinygltf::Value& member(const tinygltf::Value& object, const std::string& key) {
    return member(object.Get<tinygltf::Value::Object>(), key);
}

}  // namespace gambol
