import type { ComponentChildren } from "preact";

/** The browser's own checks are off: they would speak the browser's language, not the page's. */
export function Form(props: { onSubmit: () => void; children: ComponentChildren }) {
  const submit = (event: Event) => {
    event.preventDefault();
    props.onSubmit();
  };
  return (
    <form noValidate onSubmit={submit}>
      {props.children}
    </form>
  );
}
