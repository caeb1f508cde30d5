import { Appearance } from "../../kit/Appearance";
import { mount } from "../../kit/faults";
import { identifyAsStaff } from "../../kit/remote/staff";
import "../../kit/words/everyCatalogue";
import { StaffPage } from "./StaffPage";
import "../common/phone.css";

// The page notices the refusal by itself, and shows the form again.
identifyAsStaff(() => undefined);
mount(
  <Appearance language={null} region={null} theme="dark">
    <StaffPage />
  </Appearance>,
);
