#include "workload.hpp"

#include <bit>

namespace gambol::bench {

std::string workload_file(const Workload& workload) {
    static_assert(std::endian::native == std::endian::little && sizeof(Vec3) == 3 * sizeof(double));
    std::string bytes = "gambolw1";
    const auto append = [&](const auto& list) {
        bytes.append(reinterpret_cast<const char*>(list.data()), std::span(list).size_bytes());
    };
    const auto count = [](const auto& list) { return static_cast<std::uint32_t>(list.size()); };
    append(std::array{count(workload.starts), count(workload.mesh.positions), count(workload.mesh.indices),
                      static_cast<std::uint32_t>(workload.ticks)});
    append(std::array{workload.respawn_height});
    append(workload.starts);
    append(workload.mesh.positions);
    append(workload.mesh.indices);
    return bytes;
}

}  // namespace gambol::bench
