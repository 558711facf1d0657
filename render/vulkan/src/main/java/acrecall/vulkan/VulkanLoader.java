package acrecall.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;

import acrecall.codec.BadInputException;
import acrecall.platform.InstallAdvice;
import java.nio.ByteBuffer;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;
import org.lwjgl.system.linux.DynamicLinkLoader;
import org.lwjgl.vulkan.VK;

/** Loads the system's Vulkan library, once. */
final class VulkanLoader {

  private static boolean loaded;

  private VulkanLoader() {}

  static synchronized void load() {
    if (loaded) return;
    try {
      Configuration.VULKAN_EXPLICIT_INIT.set(true);
      // LWJGL lists every device's extensions on its stack, and some drivers overflow the default.
      Configuration.STACK_SIZE.set(1024);
      if (Platform.get() == Platform.LINUX) silenceMesa();
      VK.create();
      loaded = true;
    } catch (LinkageError e) {
      throw new BadInputException(
          "Pictures need Vulkan, and its library could not be loaded ("
              + e.getMessage()
              + "). "
              + InstallAdvice.forThisSystem().vulkanDriver(),
          e);
    }
  }

  /**
   * Mesa prints to standard error that lavapipe is not conformant, and that it cannot ask a desktop
   * which GPU to prefer. Only the environment turns these off.
   */
  private static void silenceMesa() {
    setUnlessSet("MESA_VK_IGNORE_CONFORMANCE_WARNING");
    if (System.getenv("XDG_RUNTIME_DIR") == null) setUnlessSet("NODEVICE_SELECT");
  }

  private static void setUnlessSet(String variable) {
    long setenv =
        DynamicLinkLoader.dlsym(
            DynamicLinkLoader.dlopen((ByteBuffer) null, DynamicLinkLoader.RTLD_LAZY), "setenv");
    if (setenv == 0) return;
    try (MemoryStack stack = stackPush()) {
      JNI.invokePPI(
          MemoryUtil.memAddress(stack.ASCII(variable)),
          MemoryUtil.memAddress(stack.ASCII("true")),
          0,
          setenv);
    }
  }
}
