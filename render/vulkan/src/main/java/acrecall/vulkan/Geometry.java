package acrecall.vulkan;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_INDEX_TYPE_UINT32;
import static org.lwjgl.vulkan.VK10.vkCmdBindIndexBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdBindVertexBuffers;

import acrecall.stage.draw.Instance;
import acrecall.stage.draw.Mesh;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;

/** All the meshes in use, packed into one vertex buffer and one index buffer. */
final class Geometry {
  private final HostBuffer vertices;
  private final HostBuffer indices;
  private final Map<Long, Range> ranges = new HashMap<>();

  /** Where a mesh lies in the two buffers. */
  record Range(int indexCount, int firstIndex, int firstVertex) {}

  Geometry(Gpu gpu, Cleanup cleanup) {
    vertices = new HostBuffer(gpu, cleanup, VK_BUFFER_USAGE_VERTEX_BUFFER_BIT);
    indices = new HostBuffer(gpu, cleanup, VK_BUFFER_USAGE_INDEX_BUFFER_BIT);
  }

  /** Packs the instances' meshes afresh, unless all are already here. */
  void hold(List<Instance> instances) {
    Map<Long, Mesh> meshes = new LinkedHashMap<>();
    for (Instance instance : instances)
      meshes.putIfAbsent(instance.mesh().digest(), instance.mesh());
    if (ranges.keySet().containsAll(meshes.keySet())) return;
    ranges.clear();
    var floats =
        vertices
            .reserve(
                4 * meshes.values().stream().mapToInt(mesh -> mesh.vertices().remaining()).sum())
            .asFloatBuffer();
    var ints =
        indices
            .reserve(
                4 * meshes.values().stream().mapToInt(mesh -> mesh.indices().remaining()).sum())
            .asIntBuffer();
    for (Mesh mesh : meshes.values()) {
      ranges.put(
          mesh.digest(),
          new Range(
              mesh.indices().remaining(),
              ints.position(),
              floats.position() / Mesh.FLOATS_PER_VERTEX));
      floats.put(mesh.vertices());
      ints.put(mesh.indices());
    }
  }

  Range rangeOf(Mesh mesh) {
    return requireNonNull(ranges.get(mesh.digest()));
  }

  void bind(VkCommandBuffer commands, MemoryStack stack) {
    if (ranges.isEmpty()) return;
    vkCmdBindVertexBuffers(commands, 0, stack.longs(vertices.handle()), stack.longs(0));
    vkCmdBindIndexBuffer(commands, indices.handle(), 0, VK_INDEX_TYPE_UINT32);
  }
}
