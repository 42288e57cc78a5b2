//! Every export to JavaScript. With the canvas, this is all the Rust that knows of a browser.

use js_sys::{Array, Float64Array};
use korokoro::chart::{Font, Sketch, Theme};
use korokoro::jobs::{self, News, PlayJob, SolveJob};
use korokoro::page::state::State;
use korokoro::{Draft, Error, Lang, Position, Report, Seen};
use korokoro_base::lazy;
use plotters_canvas::CanvasBackend;
use serde::Serialize;
use serde_wasm_bindgen::{Serializer, from_value};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Smaller and quicker than the standard library's.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(typescript_custom_section)]
const SENTENCES: &str = korokoro::page::text::TYPESCRIPT;

fn main() {
    console_error_panic_hook::set_once();
    korokoro::chart::measure_text_with(text_width);
}

/// Measures on a canvas of our own, which the host's styles cannot reach.
fn text_width(text: &str, font: Font) -> f64 {
    thread_local! {
        static RULER: Option<CanvasRenderingContext2d> = (|| {
            let canvas = web_sys::window()?.document()?.create_element("canvas").ok()?;
            Some(canvas.unchecked_into::<HtmlCanvasElement>().get_context("2d").ok()??.unchecked_into())
        })();
    }
    RULER.with(|ruler| {
        let ruler = ruler.as_ref().expect("charts are laid out on the page's thread");
        ruler.set_font(&font.css());
        ruler.measure_text(text).map_or(0.0, |metrics| metrics.width())
    })
}

fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).unwrap_throw()
}

/// A JavaScript `Error` that has this one's fields.
fn thrown(error: &Error) -> JsValue {
    let thrown = js_sys::Error::new(&error.to_string());
    js_sys::Object::assign(&thrown, to_js(error).unchecked_ref()).into()
}

/// The colours and completions for some rules.
#[wasm_bindgen(unchecked_return_type = "Syntax")]
pub fn syntax(text: &str) -> JsValue {
    to_js(&korokoro::page::Syntax::of(text))
}

/// One of the page's sentences, with its blanks filled.
#[wasm_bindgen]
pub fn say(
    #[wasm_bindgen(unchecked_param_type = "Lang")] lang: &str,
    #[wasm_bindgen(unchecked_param_type = "keyof Sentences")] name: &str,
    #[wasm_bindgen(unchecked_param_type = "[blank: string, value: string][]")] blanks: JsValue,
) -> Result<String, JsValue> {
    let (lang, blanks): (_, Vec<_>) =
        (Lang::from_tag(lang).unwrap_or_default(), from_value(blanks)?);
    Ok(korokoro::page::text::say(lang, name, &blanks).unwrap_throw())
}

/// The state of one page or embed.
#[wasm_bindgen]
pub struct Page(State);

#[wasm_bindgen]
impl Page {
    /// A page that is waiting for a query to open.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Host")] host: JsValue,
    ) -> Result<Self, JsValue> {
        Ok(Self(State::new(from_value(host)?, now)))
    }

    /// Takes an event, and returns what is to be done about it.
    #[wasm_bindgen(unchecked_return_type = "Effect[]")]
    pub fn send(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Event")] event: JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.0.send(from_value(event)?)))
    }

    /// What to show.
    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(&self) -> JsValue {
        to_js(&self.0.view())
    }

    /// Text to take away.
    pub fn export(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Export")] what: JsValue,
    ) -> Result<String, JsValue> {
        Ok(self.0.export(from_value(what)?))
    }

    /// Draws the chart at the canvas's size on the page, and returns what goes on top of it.
    #[wasm_bindgen(unchecked_return_type = "Overlay")]
    pub fn draw(&mut self, canvas: HtmlCanvasElement, density: f64) -> Result<JsValue, JsError> {
        let sketch = self.0.sketch(canvas.client_width().into(), canvas.client_height().into());
        paint(sketch, canvas, self.0.theme(), density)?;
        Ok(to_js(&self.0.overlay()))
    }

    /// Draws the chart with its title, legend and parameters, at double density.
    pub fn poster(&self, canvas: HtmlCanvasElement) -> Result<(), JsError> {
        let poster = lazy!(exports, korokoro::Session::poster as fn(&korokoro::Session) -> Sketch);
        paint(
            poster.zip(self.0.shown()).map(|(poster, shown)| poster(shown)),
            canvas,
            self.0.theme(),
            2.0,
        )
    }
}

fn paint(
    sketch: Option<Sketch>,
    canvas: HtmlCanvasElement,
    theme: Theme,
    density: f64,
) -> Result<(), JsError> {
    let Some(sketch) = sketch else { return Ok(()) };
    let size = [sketch.width, sketch.height].map(|length| (length * density).round() as u32);
    if size != [canvas.width(), canvas.height()] {
        canvas.set_width(size[0]);
        canvas.set_height(size[1]);
    }
    let backend = CanvasBackend::with_canvas_object(canvas);
    let drawn = backend.and_then(|backend| sketch.draw(backend, theme, density).ok());
    drawn.ok_or_else(|| JsError::new("the canvas cannot be drawn on"))
}

/// The results of one call of `solve` or `simulate`. Bad input and a game that fails are thrown
/// as an `Error` whose `param` is the key at fault.
#[wasm_bindgen]
pub struct Session(korokoro::Session);

#[wasm_bindgen]
impl Session {
    /// `lang` applies unless the query names one.
    #[wasm_bindgen(constructor)]
    pub fn new(query: &str, lang: &str, plays: bool) -> Result<Self, JsValue> {
        let draft = Draft::new(query, Lang::from_tag(lang).unwrap_or_default());
        let scenario = draft.scenario().map_err(|error| thrown(&error))?;
        if plays && !scenario.is_playable() {
            return Err(JsError::new("the kernel has not loaded").into());
        }
        Ok(Self(korokoro::Session::new(if plays { scenario.seeded() } else { scenario })))
    }

    /// The work that brings the exact answer.
    #[wasm_bindgen(js_name = solveJob, unchecked_return_type = "SolveJob")]
    pub fn solve_job(&self) -> JsValue {
        to_js(&SolveJob::from(self.0.scenario()))
    }

    /// The work that brings the trials.
    #[wasm_bindgen(js_name = playJob, unchecked_return_type = "PlayJob")]
    pub fn play_job(&self) -> JsValue {
        to_js(&PlayJob::from(self.0.scenario()))
    }

    /// Takes what has come of that work, and says how far the exact answer is.
    #[wasm_bindgen(unchecked_return_type = "'solving' | 'solved' | 'failed'")]
    pub fn receive(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "News")] news: JsValue,
    ) -> Result<String, JsValue> {
        match from_value(news)? {
            News::Solving(_) => {}
            News::Solved { exact, strategy, done } => {
                self.0.set_exact(exact.0, done);
                // A strategy is put into words once, which is best done while the solver goes on.
                if strategy.is_some() && !done {
                    self.0.report();
                }
            }
            News::Played { tallies, .. } => tallies.iter().for_each(|tally| self.0.add(&tally.0)),
        }
        let progress = if self.0.is_solved() { "solved" } else { "solving" };
        Ok(self.0.error().map_or(progress, |_| "failed").into())
    }

    /// The report on the results so far.
    #[wasm_bindgen(unchecked_return_type = "Flattened")]
    pub fn report(&self) -> Result<JsValue, JsValue> {
        if let Some(error) = self.0.error() {
            return Err(thrown(&error));
        }
        let flatten = lazy!(report, flatten as fn(Report) -> JsValue);
        Ok(flatten.map_or(JsValue::NULL, |flatten| flatten(self.0.fresh_report())))
    }
}

#[wasm_bindgen(typescript_custom_section)]
const FLATTENED: &str =
    "export type Flattened = [Report, ...[numbers: Float64Array, texts: string[]][]];";

/// A report without its policies' positions, and then each policy's as flat arrays. As JSON they
/// would take longer than solving them did. `www/core/report.js` puts them back.
fn flatten(mut report: Report) -> JsValue {
    let pieces = Array::of1(&JsValue::NULL);
    for policy in &mut report.findings.strategy {
        let (mut numbers, mut texts) = (Vec::new(), Vec::new());
        for Position { known, best, costs, visits } in &*std::mem::take(&mut policy.positions) {
            for seen in known {
                match seen {
                    Seen::Number(number) => numbers.push(*number),
                    Seen::Text(text) => {
                        numbers.push(f64::NAN);
                        texts.push(text.clone());
                    }
                }
            }
            numbers.extend_from_slice(&[*best as f64, *visits, costs.len() as f64]);
            costs
                .iter()
                .for_each(|&(other, cost)| numbers.extend_from_slice(&[other as f64, cost]));
        }
        pieces.push(&Array::of2(&Float64Array::from(&numbers[..]), &to_js(&texts)));
    }
    // For very many small values, JSON is the quicker way.
    let json = serde_json::to_string(&report).expect("it is plain data");
    pieces.set(0, js_sys::JSON::parse(&json).unwrap_throw());
    pieces.into()
}

/// One thread's jobs.
#[wasm_bindgen]
pub struct Executor(jobs::Executor);

#[wasm_bindgen]
impl Executor {
    /// An executor with no jobs.
    #[wasm_bindgen(constructor)]
    #[expect(clippy::new_without_default, reason = "only JavaScript makes one")]
    pub fn new() -> Self {
        Self(jobs::Executor::new(now))
    }

    /// Takes note of an order.
    pub fn accept(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Order")] order: JsValue,
    ) -> Result<(), JsValue> {
        self.0.accept(from_value(order)?);
        Ok(())
    }

    /// The job whose turn it now is.
    pub fn schedule(&mut self) -> Option<u32> {
        self.0.schedule()
    }

    /// Takes that turn.
    #[wasm_bindgen(unchecked_return_type = "Reply | undefined")]
    pub fn work(&mut self) -> Result<JsValue, JsValue> {
        Ok(serde_wasm_bindgen::to_value(&self.0.work())?)
    }
}
