//! A GL context with no window and no display, through Mesa's surfaceless EGL platform.

#![expect(unsafe_code, reason = "loading a library and its functions cannot be checked")]

use std::sync::LazyLock;

use khronos_egl as egl;
use macroquad::miniquad::{GlContext, gl};

const SURFACELESS: egl::Enum = 0x31DD;

struct Library {
    egl: egl::DynamicInstance<egl::EGL1_5>,
    display: egl::Display,
}

// SAFETY: EGL displays may be used from any thread.
unsafe impl Send for Library {}
// SAFETY: as above.
unsafe impl Sync for Library {}

static LIBRARY: LazyLock<Result<Library, String>> = LazyLock::new(|| {
    // SAFETY: this is the system's own EGL, and the display needs no native one.
    let egl = unsafe { egl::DynamicInstance::<egl::EGL1_5>::load_required() }
        .map_err(|e| e.to_string())?;
    let display =
        unsafe { egl.get_platform_display(SURFACELESS, egl::DEFAULT_DISPLAY, &[egl::ATTRIB_NONE]) };
    let display = display
        .and_then(|display| egl.initialize(display).map(|_| display))
        .map_err(|e| e.to_string())?;
    // SAFETY: the two types differ only in a calling convention that is the same here.
    gl::load_gl_funcs(|name| {
        egl.get_proc_address(name).map(|function| unsafe {
            std::mem::transmute::<extern "system" fn(), unsafe extern "C" fn()>(function)
        })
    });
    Ok(Library { egl, display })
});

pub(super) struct Context {
    library: &'static Library,
    context: egl::Context,
    backend: GlContext,
}

impl Context {
    pub fn new() -> Result<Self, String> {
        let library @ Library { egl, display } = LIBRARY.as_ref().map_err(String::clone)?;
        let create = || {
            egl.bind_api(egl::OPENGL_API)?;
            let wanted = [
                egl::SURFACE_TYPE,
                egl::PBUFFER_BIT,
                egl::RENDERABLE_TYPE,
                egl::OPENGL_BIT,
                egl::NONE,
            ];
            let config =
                egl.choose_first_config(*display, &wanted)?.ok_or(egl::Error::BadConfig)?;
            let context = egl.create_context(*display, config, None, &[egl::NONE])?;
            egl.make_current(*display, None, None, Some(context)).map(|()| context)
        };
        let context = create().map_err(|error| error.to_string())?;
        Ok(Self { library, context, backend: GlContext::new() })
    }

    /// Makes it this thread's context, which another one on the thread may have been since.
    pub fn current(&mut self) -> &mut GlContext {
        let Library { egl, display } = self.library;
        if egl.get_current_context() != Some(self.context) {
            egl.make_current(*display, None, None, Some(self.context))
                .expect("it was current on this thread before");
        }
        &mut self.backend
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        let Library { egl, display } = self.library;
        // Nothing can be done about a context that will not go.
        let _ = egl
            .make_current(*display, None, None, None)
            .and_then(|()| egl.destroy_context(*display, self.context));
    }
}
