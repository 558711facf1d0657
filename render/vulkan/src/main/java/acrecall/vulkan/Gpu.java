package acrecall.vulkan;

import static acrecall.vulkan.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.vmaCreateAllocator;
import static org.lwjgl.util.vma.Vma.vmaDestroyAllocator;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_QUEUE_GRAPHICS_BIT;
import static org.lwjgl.vulkan.VK10.vkAllocateCommandBuffers;
import static org.lwjgl.vulkan.VK10.vkBeginCommandBuffer;
import static org.lwjgl.vulkan.VK10.vkCreateCommandPool;
import static org.lwjgl.vulkan.VK10.vkCreateDevice;
import static org.lwjgl.vulkan.VK10.vkDestroyCommandPool;
import static org.lwjgl.vulkan.VK10.vkDestroyDevice;
import static org.lwjgl.vulkan.VK10.vkEndCommandBuffer;
import static org.lwjgl.vulkan.VK10.vkEnumerateDeviceExtensionProperties;
import static org.lwjgl.vulkan.VK10.vkGetDeviceQueue;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceQueueFamilyProperties;
import static org.lwjgl.vulkan.VK10.vkQueueSubmit;
import static org.lwjgl.vulkan.VK10.vkQueueWaitIdle;
import static org.lwjgl.vulkan.VK10.vkResetCommandBuffer;

import acrecall.codec.BadInputException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocatorCreateInfo;
import org.lwjgl.util.vma.VmaVulkanFunctions;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan13Features;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkQueueFamilyProperties;
import org.lwjgl.vulkan.VkSubmitInfo;

/** An open device, with its memory allocator and its one queue. */
final class Gpu {
  private static final String PORTABILITY_SUBSET = "VK_KHR_portability_subset";

  final DeviceInfo info;
  final VkDevice device;
  final long allocator;
  private final VkQueue queue;
  private final VkCommandBuffer commands;

  Gpu(Cleanup cleanup, Connection connection, boolean preferSoftware) {
    VkPhysicalDevice physical = choose(connection.devices(), preferSoftware);
    info = DeviceInfo.of(physical);
    try (MemoryStack stack = stackPush()) {
      int family = graphicsFamily(stack, physical);
      device = open(stack, physical, family);
      cleanup.add(() -> vkDestroyDevice(device, null));
      PointerBuffer out = stack.mallocPointer(1);
      vkGetDeviceQueue(device, family, 0, out);
      queue = new VkQueue(out.get(0), device);

      var functions = VmaVulkanFunctions.calloc(stack).set(physical.getInstance(), device);
      check(
          vmaCreateAllocator(
              VmaAllocatorCreateInfo.calloc(stack)
                  .instance(physical.getInstance())
                  .physicalDevice(physical)
                  .device(device)
                  .pVulkanFunctions(functions),
              out),
          "make an allocator");
      allocator = out.get(0);
      cleanup.add(() -> vmaDestroyAllocator(allocator));

      var poolInfo =
          VkCommandPoolCreateInfo.calloc(stack)
              .sType$Default()
              .flags(VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT)
              .queueFamilyIndex(family);
      long pool =
          cleanup.create(
              "a command pool",
              made -> vkCreateCommandPool(device, poolInfo, null, made),
              handle -> vkDestroyCommandPool(device, handle, null));
      check(
          vkAllocateCommandBuffers(
              device,
              VkCommandBufferAllocateInfo.calloc(stack)
                  .sType$Default()
                  .commandPool(pool)
                  .commandBufferCount(1),
              out),
          "make a command buffer");
      commands = new VkCommandBuffer(out.get(0), device);
    }
  }

  /** Records commands, runs them and waits until they are done. */
  void run(BiConsumer<VkCommandBuffer, MemoryStack> record) {
    try (MemoryStack stack = stackPush()) {
      check(vkResetCommandBuffer(commands, 0), "begin drawing");
      check(
          vkBeginCommandBuffer(
              commands,
              VkCommandBufferBeginInfo.calloc(stack)
                  .sType$Default()
                  .flags(VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT)),
          "begin drawing");
      record.accept(commands, stack);
      check(vkEndCommandBuffer(commands), "record its commands");
      check(
          vkQueueSubmit(
              queue,
              VkSubmitInfo.calloc(stack).sType$Default().pCommandBuffers(stack.pointers(commands)),
              VK_NULL_HANDLE),
          "draw");
      check(vkQueueWaitIdle(queue), "finish drawing");
    }
  }

  private static VkPhysicalDevice choose(List<VkPhysicalDevice> devices, boolean preferSoftware) {
    Comparator<VkPhysicalDevice> order =
        Comparator.comparing(device -> DeviceInfo.of(device).kind());
    return devices.stream()
        .filter(device -> DeviceInfo.of(device).usable())
        .min(preferSoftware ? order.reversed() : order)
        .orElseThrow(
            () ->
                new BadInputException(
                    "Pictures need a Vulkan device, and there is none that will do. "
                        + devices.stream()
                            .map(DeviceInfo::of)
                            .map(each -> each.name() + " lacks " + each.lacks() + ". ")
                            .collect(Collectors.joining())
                        + Loader.ADVICE));
  }

  private static int graphicsFamily(MemoryStack stack, VkPhysicalDevice physical) {
    IntBuffer count = stack.ints(0);
    vkGetPhysicalDeviceQueueFamilyProperties(physical, count, null);
    var families = VkQueueFamilyProperties.calloc(count.get(0), stack);
    vkGetPhysicalDeviceQueueFamilyProperties(physical, count, families);
    for (int family = 0; family < count.get(0); family++) {
      if ((families.get(family).queueFlags() & VK_QUEUE_GRAPHICS_BIT) != 0) return family;
    }
    throw new BadInputException(DeviceInfo.of(physical).name() + " cannot draw. " + Loader.ADVICE);
  }

  private static VkDevice open(MemoryStack stack, VkPhysicalDevice physical, int family) {
    var info =
        VkDeviceCreateInfo.calloc(stack)
            .sType$Default()
            .pNext(
                VkPhysicalDeviceVulkan13Features.calloc(stack)
                    .sType$Default()
                    .dynamicRendering(true))
            .pEnabledFeatures(
                VkPhysicalDeviceFeatures.calloc(stack)
                    .multiDrawIndirect(true)
                    .drawIndirectFirstInstance(true))
            .pQueueCreateInfos(
                VkDeviceQueueCreateInfo.calloc(1, stack)
                    .sType$Default()
                    .queueFamilyIndex(family)
                    .pQueuePriorities(stack.floats(1)));
    if (Connection.offers(
        PORTABILITY_SUBSET,
        (count, found) ->
            vkEnumerateDeviceExtensionProperties(physical, (ByteBuffer) null, count, found))) {
      info.ppEnabledExtensionNames(stack.pointers(stack.UTF8(PORTABILITY_SUBSET)));
    }
    PointerBuffer out = stack.mallocPointer(1);
    check(vkCreateDevice(physical, info, null, out), "open the device");
    return new VkDevice(out.get(0), physical, info);
  }
}
