package acrecall.vulkan;

import static acrecall.vulkan.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.vkAllocateDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkCreateDescriptorPool;
import static org.lwjgl.vulkan.VK10.vkCreateDescriptorSetLayout;
import static org.lwjgl.vulkan.VK10.vkDestroyDescriptorPool;
import static org.lwjgl.vulkan.VK10.vkDestroyDescriptorSetLayout;
import static org.lwjgl.vulkan.VK10.vkUpdateDescriptorSets;

import java.nio.LongBuffer;
import java.util.function.BiConsumer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDescriptorPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetAllocateInfo;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/** The layout of a descriptor set that holds one thing, and a maker of such sets. */
final class Binding {
  final long layout;
  private final VkDevice device;
  private final int type;

  Binding(Gpu gpu, Cleanup cleanup, int type) {
    this.device = gpu.device;
    this.type = type;
    try (MemoryStack stack = stackPush()) {
      var binding =
          VkDescriptorSetLayoutBinding.calloc(1, stack)
              .descriptorType(type)
              .descriptorCount(1)
              .stageFlags(Pipelines.STAGES);
      var info = VkDescriptorSetLayoutCreateInfo.calloc(stack).sType$Default().pBindings(binding);
      layout =
          cleanup.create(
              "a descriptor layout",
              out -> vkCreateDescriptorSetLayout(device, info, null, out),
              handle -> vkDestroyDescriptorSetLayout(device, handle, null));
    }
  }

  /** A set in a pool of its own, so that it lives just as long as what it points to. */
  long allocate(Cleanup cleanup) {
    try (MemoryStack stack = stackPush()) {
      var info =
          VkDescriptorPoolCreateInfo.calloc(stack)
              .sType$Default()
              .maxSets(1)
              .pPoolSizes(VkDescriptorPoolSize.calloc(1, stack).type(type).descriptorCount(1));
      long pool =
          cleanup.create(
              "a descriptor pool",
              out -> vkCreateDescriptorPool(device, info, null, out),
              handle -> vkDestroyDescriptorPool(device, handle, null));
      LongBuffer set = stack.mallocLong(1);
      check(
          vkAllocateDescriptorSets(
              device,
              VkDescriptorSetAllocateInfo.calloc(stack)
                  .sType$Default()
                  .descriptorPool(pool)
                  .pSetLayouts(stack.longs(layout)),
              set),
          "make a descriptor set");
      return set.get(0);
    }
  }

  void point(long set, BiConsumer<VkWriteDescriptorSet.Buffer, MemoryStack> at) {
    try (MemoryStack stack = stackPush()) {
      var write =
          VkWriteDescriptorSet.calloc(1, stack)
              .sType$Default()
              .dstSet(set)
              .descriptorType(type)
              .descriptorCount(1);
      at.accept(write, stack);
      vkUpdateDescriptorSets(device, write, null);
    }
  }
}
