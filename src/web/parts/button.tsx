import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

interface Props extends ComponentProps<"button"> {
  readonly icon?: LucideIcon;
  readonly look?: "primary" | "quiet";
}

export function Button({ icon: Icon, look, children, className = "", ...rest }: Props): ReactNode {
  return (
    <button type="button" className={`button ${look ?? ""} ${className}`} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: Props & { icon: LucideIcon; label: string }): ReactNode {
  return <Button look="quiet" className="icon" aria-label={label} title={label} {...rest} />;
}

export function IconLink({ icon: Icon, label, to }: { icon: LucideIcon; label: string; to: string }): ReactNode {
  return (
    <a className="button quiet icon" href={to} aria-label={label} title={label}>
      <Icon aria-hidden />
    </a>
  );
}

interface FileProps {
  readonly icon: LucideIcon;
  readonly accept?: string;
  readonly onFile: (file: File) => void;
  readonly children: ReactNode;
}

export function FileButton({ icon: Icon, accept, onFile, children }: FileProps): ReactNode {
  return (
    <label className="button">
      <Icon aria-hidden />
      {children}
      <input
        type="file"
        className="unseen"
        accept={accept}
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) onFile(file);
          // So that choosing the same file again is a change too.
          target.value = "";
        }}
      />
    </label>
  );
}
