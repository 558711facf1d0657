package acrecall.vulkan;

import static acrecall.vulkan.VulkanResults.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.*;
import static org.lwjgl.util.vma.Vma.vmaCreateAllocator;
import static org.lwjgl.util.vma.Vma.vmaDestroyAllocator;
import static org.lwjgl.vulkan.VK13.*;

import acrecall.codec.BadInputException;
import acrecall.platform.InstallAdvice;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocatorCreateInfo;
import org.lwjgl.util.vma.VmaVulkanFunctions;
import org.lwjgl.vulkan.KHRSurface;
import org.lwjgl.vulkan.KHRSwapchain;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkFormatProperties;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures2;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan12Features;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan13Features;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkQueueFamilyProperties;
import org.lwjgl.vulkan.VkSemaphoreCreateInfo;

/** An open device, with its memory allocator and its one queue. */
final class GpuDevice {
  private static final String PORTABILITY_SUBSET = "VK_KHR_portability_subset";

  final DeviceInfo info;
  final VkDevice device;
  final long allocator;
  final VkQueue queue;
  final int depthFormat;
  final int mostLayers;

  /** Nanoseconds per timestamp tick; 0 if the device has no timestamps. */
  final float nanosAStamp;

  /** Its place in {@link DeviceInfo#list}, from 1. */
  final int number;

  /** Differs between drivers whose compiled pipelines differ. */
  final String driverId;

  /** The most bytes of a buffer that a shader can read. */
  final long mostStorageBytes;

  final boolean bindless;
  final boolean anisotropic;

  private final long pool;

  /**
   * Picks a device that can present to the surface, unless that is the null handle.
   *
   * @param wanted the number of a device to take if it will do, or 0
   */
  GpuDevice(
      DeletionQueue cleanup,
      VulkanInstance vulkanInstance,
      List<RendererOption> options,
      long surface,
      int wanted) {
    List<VkPhysicalDevice> devices = vulkanInstance.devices();
    VkPhysicalDevice physical =
        choose(devices, wanted, options.contains(RendererOption.PREFER_SOFTWARE), surface);
    number = devices.indexOf(physical) + 1;
    info = DeviceInfo.of(physical);
    try (MemoryStack stack = stackPush()) {
      var properties = VkPhysicalDeviceProperties.calloc(stack);
      vkGetPhysicalDeviceProperties(physical, properties);
      var later = VkPhysicalDeviceVulkan12Features.calloc(stack).sType$Default();
      var features = VkPhysicalDeviceFeatures2.calloc(stack).sType$Default().pNext(later);
      vkGetPhysicalDeviceFeatures2(physical, features);
      var format = VkFormatProperties.calloc(stack);
      vkGetPhysicalDeviceFormatProperties(physical, VK_FORMAT_D32_SFLOAT_S8_UINT, format);
      depthFormat =
          (format.optimalTilingFeatures() & VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT) != 0
              ? VK_FORMAT_D32_SFLOAT_S8_UINT
              : VK_FORMAT_D24_UNORM_S8_UINT;
      byte[] uuid = new byte[VK_UUID_SIZE];
      properties.pipelineCacheUUID().get(uuid);
      driverId = HexFormat.of().formatHex(uuid);
      mostStorageBytes = Integer.toUnsignedLong(properties.limits().maxStorageBufferRange());
      mostLayers = Math.min(properties.limits().maxImageArrayLayers(), 1 << 16);
      nanosAStamp =
          properties.limits().timestampComputeAndGraphics()
              ? properties.limits().timestampPeriod()
              : 0;
      anisotropic = features.features().samplerAnisotropy();
      bindless =
          later.shaderSampledImageArrayNonUniformIndexing()
              && features.features().shaderSampledImageArrayDynamicIndexing()
              && properties.limits().maxPerStageDescriptorSampledImages() >= TexturePages.MOST
              && !options.contains(RendererOption.PAGED);

      int family = graphicsFamily(physical, surface);
      device = open(stack, physical, family, surface != VK_NULL_HANDLE);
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
      pool =
          cleanup.create(
              "a command pool",
              made -> vkCreateCommandPool(device, poolInfo, null, made),
              handle -> vkDestroyCommandPool(device, handle, null));
    }
  }

  VkCommandBuffer newCommands() {
    try (MemoryStack stack = stackPush()) {
      PointerBuffer out = stack.mallocPointer(1);
      check(
          vkAllocateCommandBuffers(
              device,
              VkCommandBufferAllocateInfo.calloc(stack)
                  .sType$Default()
                  .commandPool(pool)
                  .commandBufferCount(1),
              out),
          "make a command buffer");
      return new VkCommandBuffer(out.get(0), device);
    }
  }

  long newSemaphore(DeletionQueue cleanup) {
    try (MemoryStack stack = stackPush()) {
      var plain = VkSemaphoreCreateInfo.calloc(stack).sType$Default();
      return cleanup.create(
          "a semaphore",
          out -> vkCreateSemaphore(device, plain, null, out),
          handle -> vkDestroySemaphore(device, handle, null));
    }
  }

  private static VkPhysicalDevice choose(
      List<VkPhysicalDevice> devices, int wanted, boolean preferSoftware, long surface) {
    Comparator<VkPhysicalDevice> order =
        Comparator.comparing(device -> DeviceInfo.of(device).kind());
    return devices.stream()
        .filter(device -> DeviceInfo.of(device).usable() && graphicsFamily(device, surface) >= 0)
        .min(
            Comparator.comparing((VkPhysicalDevice device) -> devices.indexOf(device) + 1 != wanted)
                .thenComparing(preferSoftware ? order.reversed() : order))
        .orElseThrow(
            () ->
                new BadInputException(
                    "Pictures need a Vulkan device, and there is none that will do. "
                        + devices.stream()
                            .map(DeviceInfo::of)
                            .map(
                                each ->
                                    each.name()
                                        + " lacks "
                                        + Objects.requireNonNullElse(
                                            each.missingFeature(), "a way to draw there")
                                        + ". ")
                            .collect(Collectors.joining())
                        + InstallAdvice.forThisSystem().vulkanDriver()));
  }

  /** -1 where it has none. */
  private static int graphicsFamily(VkPhysicalDevice physical, long surface) {
    try (MemoryStack stack = stackPush()) {
      IntBuffer count = stack.ints(0);
      vkGetPhysicalDeviceQueueFamilyProperties(physical, count, null);
      var families = VkQueueFamilyProperties.calloc(count.get(0), stack);
      vkGetPhysicalDeviceQueueFamilyProperties(physical, count, families);
      for (int family = 0; family < count.get(0); family++) {
        int[] presents = {VK_TRUE};
        if (surface != VK_NULL_HANDLE) {
          check(
              KHRSurface.vkGetPhysicalDeviceSurfaceSupportKHR(physical, family, surface, presents),
              "look at the window");
        }
        if ((families.get(family).queueFlags() & VK_QUEUE_GRAPHICS_BIT) != 0
            && presents[0] == VK_TRUE) return family;
      }
      return -1;
    }
  }

  private VkDevice open(
      MemoryStack stack, VkPhysicalDevice physical, int family, boolean windowed) {
    var info =
        VkDeviceCreateInfo.calloc(stack)
            .sType$Default()
            .pNext(
                VkPhysicalDeviceVulkan13Features.calloc(stack)
                    .sType$Default()
                    .dynamicRendering(true))
            .pNext(
                VkPhysicalDeviceVulkan12Features.calloc(stack)
                    .sType$Default()
                    .shaderSampledImageArrayNonUniformIndexing(bindless))
            .pEnabledFeatures(
                VkPhysicalDeviceFeatures.calloc(stack)
                    .samplerAnisotropy(anisotropic)
                    .shaderSampledImageArrayDynamicIndexing(bindless)
                    .multiDrawIndirect(true)
                    .drawIndirectFirstInstance(true))
            .pQueueCreateInfos(
                VkDeviceQueueCreateInfo.calloc(1, stack)
                    .sType$Default()
                    .queueFamilyIndex(family)
                    .pQueuePriorities(stack.floats(1)));
    PointerBuffer extensions = stack.mallocPointer(2);
    if (windowed) {
      extensions.put(stack.UTF8(KHRSwapchain.VK_KHR_SWAPCHAIN_EXTENSION_NAME));
    }
    if (VulkanInstance.offers(
        PORTABILITY_SUBSET,
        (count, found) ->
            vkEnumerateDeviceExtensionProperties(physical, (ByteBuffer) null, count, found))) {
      extensions.put(stack.UTF8(PORTABILITY_SUBSET));
    }
    info.ppEnabledExtensionNames(extensions.flip());
    PointerBuffer out = stack.mallocPointer(1);
    check(vkCreateDevice(physical, info, null, out), "open the device");
    return new VkDevice(out.get(0), physical, info);
  }
}
