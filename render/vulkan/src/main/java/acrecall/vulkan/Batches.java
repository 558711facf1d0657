package acrecall.vulkan;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_GRAPHICS;
import static org.lwjgl.vulkan.VK10.VK_WHOLE_SIZE;
import static org.lwjgl.vulkan.VK10.vkCmdBindDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkCmdBindPipeline;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;
import static org.lwjgl.vulkan.VK10.vkCmdDrawIndexedIndirect;
import static org.lwjgl.vulkan.VK10.vkCmdPushConstants;

import acrecall.stage.camera.Projection;
import acrecall.stage.camera.Vec;
import acrecall.stage.draw.DrawList;
import acrecall.stage.draw.Instance;
import acrecall.stage.draw.Patch;
import acrecall.stage.draw.Quad;
import acrecall.stage.draw.Shading;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDrawIndexedIndirectCommand;

/** A draw list as buffers and draw calls: one call for each run of a pass on one page. */
final class Batches {
  /** The size of Item in prelude.glsl. */
  private static final int ITEM_BYTES = 80;

  private static final int COMMAND_BYTES = VkDrawIndexedIndirectCommand.SIZEOF;

  /** The least that any device with multi-draw indirect allows. */
  private static final int MOST_COMMANDS_A_CALL = 65535;

  private final Geometry geometry;
  private final Pages pages;
  private final Binding itemBinding;
  private final long itemSet;
  private final Pipelines pipelines;
  private final HostBuffer items;
  private final HostBuffer indirect;
  private final List<Call> calls = new ArrayList<>();

  /** A run of indirect commands or, in the overlay, of quads. */
  private record Call(long pipeline, long pageSet, int first, int count) {}

  Batches(Gpu gpu, Cleanup cleanup) {
    geometry = new Geometry(gpu, cleanup);
    pages = new Pages(gpu, cleanup);
    itemBinding = new Binding(gpu, cleanup, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER);
    itemSet = itemBinding.allocate(cleanup);
    pipelines = new Pipelines(gpu, cleanup, itemBinding, pages.binding);
    items = new HostBuffer(gpu, cleanup, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT);
    indirect = new HostBuffer(gpu, cleanup, VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT);
  }

  int drawCalls() {
    return calls.size();
  }

  /** Puts on the device all that the list needs. */
  void load(DrawList list) {
    calls.clear();
    pages.trim();
    geometry.hold(list.instances());
    ByteBuffer out = items.reserve(ITEM_BYTES * (list.instances().size() + list.overlay().size()));
    loadInstances(list.instances(), list.projection().camera().eye(), out);
    for (Quad quad : list.overlay()) {
      extend(pipelines.overlay, quad.patch(), out.position() / ITEM_BYTES);
      float[] rows = {
        quad.x(),
        quad.y(),
        quad.width(),
        quad.height(),
        quad.alongX(),
        quad.alongY(),
        quad.radius(),
        0,
        0,
        0,
        0,
        0
      };
      putItem(out, rows, quad.patch(), quad.colour(), Shading.FLAT);
    }
    itemBinding.point(
        itemSet,
        (write, stack) ->
            write.pBufferInfo(
                VkDescriptorBufferInfo.calloc(1, stack)
                    .buffer(items.handle())
                    .range(VK_WHOLE_SIZE)));
  }

  /** Records the calls of the list that was last loaded. */
  void record(VkCommandBuffer commands, MemoryStack stack, DrawList list) {
    Projection projection = list.projection();
    Vec sun = list.sun();
    var view = stack.callocFloat(Pipelines.VIEW_FLOATS).put(projection.matrix());
    view.put(
        new float[] {
          (float) sun.x(),
          (float) sun.y(),
          (float) sun.z(),
          0,
          (float) projection.width(),
          (float) projection.height()
        });
    vkCmdPushConstants(commands, pipelines.layout, Pipelines.STAGES, 0, view.rewind());
    geometry.bind(commands, stack);
    LongBuffer sets = stack.longs(itemSet, 0);
    for (Call call : calls) {
      vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, call.pipeline());
      vkCmdBindDescriptorSets(
          commands,
          VK_PIPELINE_BIND_POINT_GRAPHICS,
          pipelines.layout,
          0,
          sets.put(1, call.pageSet()),
          null);
      if (call.pipeline() == pipelines.overlay)
        vkCmdDraw(commands, 6, call.count(), 0, call.first());
      else
        vkCmdDrawIndexedIndirect(
            commands,
            indirect.handle(),
            (long) call.first() * COMMAND_BYTES,
            call.count(),
            COMMAND_BYTES);
    }
  }

  private void loadInstances(List<Instance> instances, Vec eye, ByteBuffer out) {
    ByteBuffer commands = indirect.reserve(COMMAND_BYTES * instances.size());
    int next = 0;
    while (next < instances.size()) {
      int first = next;
      Instance leader = instances.get(first);
      while (next < instances.size() && alike(leader, instances.get(next))) {
        Instance instance = instances.get(next++);
        putItem(out, instance.matrix(eye), instance.patch(), instance.colour(), instance.shading());
      }
      extend(pipelines.of(leader.pass()), leader.patch(), commands.position() / COMMAND_BYTES);
      Geometry.Range range = geometry.rangeOf(leader.mesh());
      commands
          .putInt(range.indexCount())
          .putInt(next - first)
          .putInt(range.firstIndex())
          .putInt(range.firstVertex())
          .putInt(first);
    }
  }

  private static boolean alike(Instance one, Instance other) {
    return one.pass() == other.pass()
        && one.mesh().digest() == other.mesh().digest()
        && one.patch().page().digest() == other.patch().page().digest();
  }

  private void extend(long pipeline, Patch patch, int index) {
    long set = pages.setOf(patch.page());
    Call last = calls.isEmpty() ? null : calls.getLast();
    if (last != null
        && last.pipeline() == pipeline
        && last.pageSet() == set
        && last.count() < MOST_COMMANDS_A_CALL) {
      calls.set(calls.size() - 1, new Call(pipeline, set, last.first(), last.count() + 1));
    } else {
      calls.add(new Call(pipeline, set, index, 1));
    }
  }

  private static void putItem(
      ByteBuffer out, float[] rows, Patch patch, int colour, Shading shading) {
    for (float value : rows) out.putFloat(value);
    out.putFloat(patch.u()).putFloat(patch.v()).putFloat(patch.scaleU()).putFloat(patch.scaleV());
    out.putInt(colour).putInt(patch.layer()).putInt(shading.code()).putInt(0);
  }
}
